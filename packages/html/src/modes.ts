// The standard's insertion modes. Content after `</body>` goes on in the body, so that needs none.
export const BEFORE_HTML = 0;
export const BEFORE_HEAD = 1;
export const IN_HEAD = 2;
export const AFTER_HEAD = 3;
export const IN_FRAMESET = 4;
export const IN_TEMPLATE = 5;
export const IN_SELECT = 6;
export const IN_SELECT_IN_TABLE = 7;
export const IN_BODY = 8;
// The modes from here on are those inside a table.
export const IN_TABLE = 9;
export const IN_CAPTION = 10;
export const IN_COLUMN_GROUP = 11;
export const IN_SECTION = 12;
export const IN_ROW = 13;
export const IN_CELL = 14;

export type Mode = number;
