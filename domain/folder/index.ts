export { backUp } from './backup.ts';
export { checkFolder, forgetSecrets, LOG, openFolder } from './folder.ts';
export { restore } from './restore.ts';
