// Where each weight starts, and stays if no lesson bears on it. The unit is the logarithm of odds.

const COLUMN = {
  bias: -5, presence: 1.5, everywhere: 0.5, variety: 1, constant: -2, short: -1, length: 0.1, linked: 0, headed: 0.5,
  midLine: -2.5, blocks: -1.5, pieces: -0.2, isCaption: -3, cut: -1.5, captioned: 1.5, knownClass: 1, knownKey: 2,
  echoes: 0, many: -1, oneOfMany: -1.5, inControl: -2, inFurniture: -1,
  url: 0, image: 0, price: 1.5, date: 1, number: 0, code: 0.5, prose: 0, text: 0,
};

export const PRIORS = {
  list: {
    count: 1, few: -1, coverage: 1, density: 1, length: 0.5, huge: -1.5, unevenness: -1, likeness: 2, leastLikeness: 0.5,
    parts: 0.5, onePart: -1, variety: 0.5, withLink: 1, manyLinks: -0.5, ownLinks: 1, linkLength: 0.3, onlyLinks: -1,
    withHeading: 0.5, withImage: 0.3, withDigits: 0.5, rows: 0.5, paragraphs: -1, sameTag: 0.5, siblings: 0.3,
    trailing: -0.5, namedAsItem: 0.5, inLandmark: -3, inFurniture: -2, inMain: 0.5, late: -1, onOtherPage: -3,
    none: 6, noneAmongPages: 3, noneWithSubject: 4, noneWithOpenGraph: 2, noneWithSearch: -2,
  },
  record: { ...COLUMN, url: 1.5, image: 1, linked: 1, wordlessLink: -1, underHeading: 1.5 },
  page: {
    ...COLUMN, bias: -7, url: -1, topHeading: 3, knownCaption: 1, constantKnownKey: 1.5, declared: 0, linkedData: 1,
    aboutPage: -1, besideSubject: -3, asDeclared: 1, manyKnown: 2, bulk: 3, paragraphs: 1, inLandmark: -2, inMain: 0.5,
    fromTitle: -0.4,
  },
  match: {
    worthInRecord: 0.6, worthOnPage: 0.5, sameName: 1.5, nameInKey: 2, nameInCaption: 3, nameInClass: 1.5,
    statedWords: 1.5, classWords: 1, sameProperty: 2, otherProperty: -1.5, otherKind: -1.5, otherLinking: -1,
    bestLikeness: 3, meanLikeness: 3, odd: -2, oneForMany: -1, constant: 0, presence: 0.5, cut: 0, declared: 0,
    besideSubject: -1, topHeading: 0, blocks: 0, bulk: 0, midLine: 0, linkedData: 0, noneInRecord: 2.5, noneOnPage: 3,
  },
};

export const PULL = { list: 1, record: 4, page: 3, match: 1 };
