# Untested: this has never been built. From the project's root:
#   docker build --file deploy/Dockerfile --tag going-once .
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run build && npm pack --silent --pack-destination /tmp
RUN npm install --global --prefix /opt/going-once /tmp/going-once-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /opt/going-once /opt/going-once
RUN install --directory --owner node --group node /data
USER node
# Mount a volume at /data, or the rooms go with the container. Some hosts refuse an image that declares one.
ENV PATH=/opt/going-once/bin:$PATH PORT=2567 GOING_ONCE_DATA=/data
EXPOSE 2567
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["going-once"]
