// Runs in the dashboard's page under `npm run dev`, and reloads it when there is a newer build.
const ownBuildId = new URL(import.meta.url).search.slice(1);

async function check() {
  const reply = await fetch('/assets/build-id.txt', { cache: 'no-store' });
  if (reply.ok && (await reply.text()) !== ownBuildId) location.reload();
}

// A check fails while the server restarts.
setInterval(() => void check().catch(() => undefined), 1_000);
