import type { Feature } from '../core/index.ts';
import { list, remove, show } from './browse.ts';
import { confirmation } from './confirm.ts';
import { askField, setField, typeField } from './form.ts';
import { historyControls } from './history.ts';
import { lookUp } from './lookup.ts';
import { settingsTool } from './say.ts';

export { cardView, listView } from './browse.ts';
export { propose } from './confirm.ts';
export { type Field, type FieldOption, field, optionNamed, readDollars, readList, showValue } from './fields.ts';
export { recording } from './history.ts';
export { differences } from './patch.ts';
export { allResources, cardOf, listOf, type Resource, resource, type Where } from './resource.ts';

/** Settings without wizards: browsing and changing whatever other features describe as resources. */
export const resources: Feature = {
  controls: [list, show, remove, askField, setField, typeField, ...historyControls],
  runs: [lookUp],
  decisions: [confirmation],
  chatTools: [settingsTool],
};
