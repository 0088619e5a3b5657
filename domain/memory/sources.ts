import type { SourceRow } from '../../db/schema/memory.ts';
import { type Choice, type Core, type Text, t } from '../core/index.ts';

/** Where a fact came from. Code works it out; no model names one. */
export interface Source extends Omit<SourceRow, 'factId' | 'personId'> {
  evidence: Text[];
  links: Choice[];
}

export const sourcesTable = ({ db }: Core) => db.table<SourceRow & Source>('fact_sources');

export const source = (core: Core, kind: Source['kind'], details: Partial<Source> = {}): Source => ({
  kind,
  ref: '',
  label: '',
  at: core.clock.now(),
  evidence: [],
  links: [],
  ...details,
});

/** Each source once, as it was first seen. */
export const distinctSources = (sources: Source[]): Source[] =>
  sources.filter(({ kind, ref }, index) => sources.findIndex((one) => one.kind === kind && one.ref === ref) === index);

export const nameOf = ({ kind, label, at }: Pick<Source, 'kind' | 'label' | 'at'>): Text =>
  t(`memory-source-${kind}`, { label, day: { day: at }, time: { time: at } });

export const evidenceOf = (sources: Source[]): Text[] => sources.flatMap((one) => [nameOf(one), ...one.evidence]);

const MOST_LINKS = 5;

export const linksOf = (sources: Source[]): Choice[] =>
  [...new Map(sources.flatMap(({ links }) => links).map((link) => [JSON.stringify(link.args), link])).values()].slice(
    0,
    MOST_LINKS,
  );
