export { backUp } from './backup.ts';
export { checkFolder, forgetSecrets, holdsData, LOG, openFolder } from './folder.ts';
export { restore } from './restore.ts';
