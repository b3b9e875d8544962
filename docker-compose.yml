# PostgreSQL, Redis, the apps, and nginx in front of them. See docs/deployment.md.
name: ropeline

x-app: &app
  build: .
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    DATABASE_URL: postgres://ropeline:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}@postgres/ropeline
    REDIS_URL: redis://:${REDIS_PASSWORD:?Set REDIS_PASSWORD}@redis
    ROPELINE_ADMIN_TOKEN: ${ROPELINE_ADMIN_TOKEN:?Set ROPELINE_ADMIN_TOKEN}
    ROPELINE_PUBLIC_URL: ${ROPELINE_PUBLIC_URL:-http://127.0.0.1:3000}
    ROPELINE_TRUST_PROXY: 172.29.87.2,${ROPELINE_TRUST_PROXY:-}
    ROPELINE_PLANS: ${ROPELINE_PLANS:-}
    ROPELINE_REDIS_OUTAGE: ${ROPELINE_REDIS_OUTAGE:-}
    ROPELINE_WEBHOOK_ALLOW_HOSTS: ${ROPELINE_WEBHOOK_ALLOW_HOSTS:-}
    SMTP_URL: ${SMTP_URL:-}
    ROPELINE_MAIL_FROM: ${ROPELINE_MAIL_FROM:-}
    ROPELINE_SIGN_UP: ${ROPELINE_SIGN_UP:-}
    STRIPE_SECRET_KEY: ${STRIPE_SECRET_KEY:-}
    STRIPE_WEBHOOK_SECRET: ${STRIPE_WEBHOOK_SECRET:-}
    LOG_LEVEL: ${LOG_LEVEL:-}
  volumes: ['./deploy:/deploy:ro']
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  # Generated services: `npm run generate` writes them. Change one in docker-compose.override.yml.
  leads:
    <<: *app
    command: [ropeline, serve, leads]
  subscribers:
    <<: *app
    command: [ropeline, serve, subscribers]
  accounts:
    <<: *app
    command: [ropeline, serve, accounts]
  # End

  gateway:
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports: ['${ROPELINE_LISTEN:-127.0.0.1:3000}:8080']
    environment:
      LISTEN: '8080'
      PUBLISHED: ${ROPELINE_LISTEN:-127.0.0.1:3000}
      NETWORK: 172.29.87.0/24
      # Docker's name server.
      RESOLVER: 127.0.0.11
      # Generated addresses
      LEADS: leads:3000
      SUBSCRIBERS: subscribers:3000
      ACCOUNTS: accounts:3000
      # End
    volumes: ['./deploy/gateway.conf.template:/etc/nginx/templates/default.conf.template:ro']
    networks:
      default: { ipv4_address: 172.29.87.2 }
    depends_on:
      # Generated dependencies
      leads: { condition: service_healthy }
      subscribers: { condition: service_healthy }
      accounts: { condition: service_healthy }
      # End
    healthcheck:
      test: [CMD, wget, --quiet, --spider, 'http://127.0.0.1:8080/ready']
      interval: 5s

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: ropeline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=ropeline]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --appendonly, 'yes', --requirepass, '${REDIS_PASSWORD}']
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    volumes: ['redis:/data']
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s

# The gateway has a fixed address, so that the apps believe X-Forwarded-For from it alone.
networks:
  default:
    ipam:
      config: [{ subnet: 172.29.87.0/24, ip_range: 172.29.87.128/25 }]

volumes:
  postgres:
  redis:
