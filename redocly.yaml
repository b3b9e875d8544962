apis:
  ropeline:
    root: libs/platform/src/openapi/generated/openapi.json
extends: [recommended-strict]
telemetry: 'off'
