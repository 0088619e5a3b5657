/** An address is left alone, since a backslash in it would break the link. */
const ADDRESS_OR_MARK = /https?:\/\/[^\s<>`*|~[\]\\]+|([\\*_~`|<[]|^[>#-])/gm;

export const escaped = (text: string): string =>
  text.replace(ADDRESS_OR_MARK, (found, mark) => (mark ? `\\${mark}` : found));
