/** Where a company's views are, for the choices that lead to them. */
import type { Choice, Intent, Text } from '../core/index.ts';

export const PARTS = ['team', 'work', 'knowledge', 'governance', 'output'] as const;

export const companyCard = (companyId: number): Intent => ({ control: 'company.show', args: { companyId } });

export const partOf = (companyId: number, part: (typeof PARTS)[number]): Intent => ({
  control: 'company.part',
  args: { companyId, part },
});

export const memberCard = (companyId: number, memberId: string): Intent => ({
  control: 'company.member',
  args: { companyId, memberId },
});

/** Starts the form for a new item of one of a company's resources. */
export const formFor = (resource: string, companyId: number, answers?: object): Intent => ({
  control: 'resource.set',
  args: { resource, parent: String(companyId), answers },
});

export const to = (label: Text, intent: Intent): Choice => ({ label, ...intent });
