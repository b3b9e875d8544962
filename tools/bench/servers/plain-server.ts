/** The API that a Nest developer would write first: one table, one statement a request, and nothing else. */
import { Body, Controller, Get, NotFoundException, Param, Post, Req } from '@nestjs/common';
import {
  Column,
  CreateDateColumn,
  DataSource,
  Entity,
  Index,
  PrimaryGeneratedColumn,
  type Repository,
  Unique,
} from 'typeorm';
import { type AuthedRequest, serveBaseline } from '../baselines/serve-baseline';

@Entity('plain_leads')
@Unique(['tenant_id', 'email'])
@Index(['tenant_id', 'created_at'])
@Index(['tenant_id', 'status'])
class Lead {
  @PrimaryGeneratedColumn() id!: number;
  @Column('integer') tenant_id!: number;
  @Column('text', { nullable: true }) name?: string;
  @Column('text', { nullable: true }) email?: string;
  @Column('text', { nullable: true }) phone?: string;
  @Column('text', { nullable: true }) company?: string;
  @Column('text') status!: string;
  @CreateDateColumn() created_at!: Date;
}

@Controller('v1/leads')
class LeadsController {
  private readonly leads: Repository<Lead>;

  constructor(dataSource: DataSource) {
    this.leads = dataSource.getRepository(Lead);
  }

  @Post()
  async create(@Req() { account }: AuthedRequest, @Body() fields: Partial<Lead>) {
    const lead = { ...fields, tenant_id: account.tenant, status: 'new' };
    await this.leads.insert(lead);
    return { success: true, data: lead };
  }

  @Get(':id')
  async get(@Req() { account }: AuthedRequest, @Param('id') id: string) {
    const lead = await this.leads.findOneBy({ id: Number(id), tenant_id: account.tenant });
    if (!lead) throw new NotFoundException();
    return { success: true, data: lead };
  }
}

await serveBaseline({ entities: [Lead], controllers: [LeadsController], synchronize: true });
