# Build it from the root of the clone: docker build --file infra/Dockerfile --tag upheld .
FROM node:24-bookworm-slim AS build
WORKDIR /build
COPY . .
RUN npm ci --include=dev
RUN node infra/src/image/assemble.ts ../app

FROM node:24-bookworm-slim
WORKDIR /app
# Owned by root, so that no process can change its own code.
COPY --from=build /app .
ENV NODE_ENV=production UPHELD_MODE=production UPHELD_HOST=0.0.0.0 PORT=8080 UPHELD_METRICS_PORT=9464
ENV UPHELD_BLOB_DIR=/data/blobs UPHELD_WHISPER_CACHE=/data/whisper PATH=/app/bin:$PATH
RUN install --directory --owner=10001 --group=10001 /data
USER 10001:10001
EXPOSE 8080 9464
ENTRYPOINT []
# Or services/NAME/dist/main.js, speech/dist/main.js, or the upheld command.
CMD ["node", "gateway/dist/main.js"]
