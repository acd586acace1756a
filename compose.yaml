# Untested: no Docker engine has run this file. docs/deployment.md says how to use it.
services:
  obligo:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 35s
    ports:
      - 127.0.0.1:4280:4280
    environment:
      DATABASE_URL: postgresql://obligo:${POSTGRES_PASSWORD:?Put it in .env}@postgres:5432/obligo
      OBLIGO_SECRET: ${OBLIGO_SECRET:?Put it in .env}
      OBLIGO_URL: ${OBLIGO_URL:-http://127.0.0.1:4280}
    # For any other variable.
    env_file: .env
    volumes:
      - obligo:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:18
    restart: unless-stopped
    # A failed statement's text and row can hold a payload, which must stay erasable.
    command: postgres -c log_min_error_statement=panic -c log_error_verbosity=terse
    environment:
      POSTGRES_USER: obligo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put it in .env}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on its socket.
      test: pg_isready -h 127.0.0.1 -U obligo
      interval: 5s
      retries: 12

volumes:
  obligo:
  postgres:
