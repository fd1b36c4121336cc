# One process, with SQLite in a volume. Untested: only `docker-compose config` has read this file.
#   PUBLIC_URL=http://192.168.1.20:2567 docker compose --file deploy/compose.yaml up --build --detach
name: going-once

services:
  going-once:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      # A container cannot see the address at which other devices reach its machine.
      GOING_ONCE_PUBLIC_URL: ${PUBLIC_URL:?the address that people will open}
    ports:
      - "2567:2567"
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
