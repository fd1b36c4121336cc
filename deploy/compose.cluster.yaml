# Two processes, PostgreSQL, Redis and nginx. Untested: only `docker-compose config` has read this file.
#   export PUBLIC_URL=http://192.168.1.20:8080 DATABASE_PASSWORD=<letters and digits>
#   docker compose --file deploy/compose.cluster.yaml up --build --detach
name: going-once-cluster

x-settings: &settings
  GOING_ONCE_DATABASE_URL: postgres://going_once:${DATABASE_PASSWORD:?a password for PostgreSQL}@postgres/going_once
  GOING_ONCE_REDIS_URL: redis://redis
  GOING_ONCE_PUBLIC_URL: ${PUBLIC_URL:?the address that people will open}
  GOING_ONCE_TRUST_PROXY: 1

x-process: &process
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started
  restart: unless-stopped

services:
  one:
    <<: *process
    environment:
      <<: *settings
      PORT: 2567
      GOING_ONCE_PROCESS_ADDRESS: /p/1
    networks:
      default:
        ipv4_address: 172.30.67.11

  two:
    <<: *process
    environment:
      <<: *settings
      PORT: 2568
      GOING_ONCE_PROCESS_ADDRESS: /p/2
    networks:
      default:
        ipv4_address: 172.30.67.12

  nginx:
    image: nginx:stable
    ports:
      - "8080:8080"
    volumes:
      - ./nginx.conf:/going-once.conf:ro
    # The shipped config, with the two containers in place of loopback.
    command:
      - sh
      - -c
      - >-
        sed -e s/127.0.0.1:2567/172.30.67.11:2567/ -e s/127.0.0.1:2568/172.30.67.12:2568/
        /going-once.conf > /etc/nginx/conf.d/default.conf && exec nginx -g 'daemon off;'
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: going_once
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "going_once"]
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data
    restart: unless-stopped

  redis:
    image: redis:7
    # Nothing in it needs to outlive a restart.
    command: ["redis-server", "--save", ""]
    restart: unless-stopped

# nginx looks a name up only as it starts, so the processes have fixed addresses. Any container can then restart alone.
networks:
  default:
    ipam:
      config:
        - subnet: 172.30.67.0/24
          ip_range: 172.30.67.128/25

volumes:
  database:
