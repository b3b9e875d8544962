import type { Command } from 'commander';

export function addBackupCommands(program: Command): void {
  // Loaded on demand, so that the other commands start without Nest.
  program
    .command('backup')
    .description('write the whole database to a file; an embedded server must be stopped first')
    .argument('<file>', 'it holds webhook secrets and personal data, so keep it private')
    .action(async (file: string) => (await import('../run-backup')).runBackup(file));

  program
    .command('restore')
    .description('load a backup into an empty database, embedded or PostgreSQL')
    .argument('<file>')
    .action(async (file: string) => (await import('../run-backup')).runRestore(file));
}
