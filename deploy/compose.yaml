# From the project's root: docker compose -f deploy/compose.yaml up -d --build
name: vocab-owl

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      args: [PIP_INDEX_URL]
    env_file: ../.env
    environment:
      OWL_DATA_DIR: /data/vocab-owl
      OWL_WEBHOOK_HOST: 0.0.0.0
    # For a proxy or a model on this host, as in TELEGRAM_PROXY=http://host.docker.internal:7890
    extra_hosts: ["host.docker.internal:host-gateway"]
    # For a webhook behind a reverse proxy on this host:
    # ports: ["127.0.0.1:8080:8080"]
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 15s
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
