// Where each weight starts, and what it is pulled back to. A prior says only which way a feature points.

import { valued } from "./train.js";

const hintsFor = (names) => valued(names.split(/\s+/), 2);
const hintsAgainst = (names) => valued(names.split(/\s+/), -2);
/** These are plain faults, and too rare on real pages for the lessons to say how bad. */
const faults = (names) => valued(names.split(/\s+/), -6);

export const RANKING = {
  pull: 0.7,
  priors: {
    ...hintsFor(
      "found agreement completeness breadth byCaption bySection byLooks byName namedByCaption besideCurrency",
    ),
    ...hintsAgainst(`fragility listFragility byWords byNumbers bySubject byOwnValue unlikelyFraming part buried spacedOtherwise
      hidden inScript noteAttribute otherAttribute wordlessLink amongWords narrowed later aloofMarkup aloofInset
      scattered inControl inMeta farFromHeadline constancy constantNumber cutShort unseenText shortened inMargin
      otherSection otherBlock outgrows cutMisses partOfElement worstShape otherLength otherPlace otherMarks ambiguity
      newlyAmbiguous takesRunnerUp empty lapse passesOver neverSeveral fillsParent otherClass oddEnds nearEnds unfamiliar`),
    ...faults(`claimed flattened layoutAttribute insideNumber ignoresDirection markerSlips taken unseenNumber
      struckOut placeholder neighbour shortfall repeats unchosen underOtherHeading secondCaption
      secondList unseenItems`),
  },
};

export const ITEM = {
  pull: 0.1,
  priors: {
    ...hintsFor("item frame record kinPlace"),
    ...hintsAgainst(`itemShape itemPlace framePlace frameSkeleton frameShape
      recordPlace missingFields fieldShape fieldPlace`),
  },
};

export const FRAMING = {
  // Few lessons have a choice of framings, and with a weaker pull the fit loses on the sites that are held out.
  pull: 20,
  priors: {
    ...hintsFor("base"),
    ...hintsAgainst("fragileFields gaps worstGap behind"),
    ...faults("failed crowded cramped"),
  },
};
