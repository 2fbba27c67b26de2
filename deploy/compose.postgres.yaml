# Adds PostgreSQL. Put POSTGRES_PASSWORD in .env, then, from the project's root:
# docker compose --env-file .env -f deploy/compose.yaml -f deploy/compose.postgres.yaml up -d --build
services:
  bot:
    environment:
      OWL_DATABASE_URL: postgresql://owl@postgres/owl
      PGPASSWORD: ${POSTGRES_PASSWORD:?add it to .env}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: owl
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?add it to .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, owl]
      interval: 5s
      retries: 12
    restart: unless-stopped
    logging:
      driver: local

volumes:
  postgres:
