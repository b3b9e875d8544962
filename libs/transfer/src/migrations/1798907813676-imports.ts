import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class Imports1798907813676 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `CREATE TABLE "imports" ("id" text COLLATE "C" NOT NULL, "tenant_id" integer NOT NULL, "resource" text COLLATE "C" NOT NULL, "waitlist" text, "state" text NOT NULL, "total_rows" integer NOT NULL, "rows" integer NOT NULL, "created" integer NOT NULL, "updated" integer NOT NULL, "unchanged" integer NOT NULL, "failed" integer NOT NULL, "failed_rows_kept" integer NOT NULL, "kept_bytes" integer NOT NULL, "created_at" TIMESTAMP(3) WITH TIME ZONE NOT NULL, "updated_at" TIMESTAMP(3) WITH TIME ZONE NOT NULL, CONSTRAINT "imports_pkey" PRIMARY KEY ("id"))`,
    );
    await runner.query(`CREATE INDEX "imports_with_rows" ON "imports" ("tenant_id") WHERE kept_bytes > 0`);
    await runner.query(`CREATE INDEX "imports_by_age" ON "imports" ("created_at")`);
    await runner.query(`CREATE INDEX "imports_by_creation" ON "imports" ("tenant_id", "created_at", "id")`);
    await runner.query(
      `CREATE TABLE "import_rows" ("tenant_id" integer NOT NULL, "import_id" text COLLATE "C" NOT NULL, "row_number" integer NOT NULL, "email" text COLLATE "C", "cells" text NOT NULL, "reason" text NOT NULL, "created_at" TIMESTAMP(3) WITH TIME ZONE NOT NULL, CONSTRAINT "import_rows_pkey" PRIMARY KEY ("tenant_id", "import_id", "row_number"))`,
    );
    await runner.query(`CREATE INDEX "import_rows_by_age" ON "import_rows" ("created_at")`);
    await runner.query(
      `ALTER TABLE "imports" ADD CONSTRAINT "imports_tenant_id_fkey" FOREIGN KEY ("tenant_id") REFERENCES "tenants"("id") ON DELETE CASCADE ON UPDATE NO ACTION`,
    );
    await runner.query(
      `ALTER TABLE "import_rows" ADD CONSTRAINT "import_rows_tenant_id_fkey" FOREIGN KEY ("tenant_id") REFERENCES "tenants"("id") ON DELETE CASCADE ON UPDATE NO ACTION`,
    );
  }
}
