import type { Traits } from '../../../../../contract/traits.ts';
import { isMonospaced, isSerif } from '../../measured/survey/faces.ts';
import { DESKTOP } from '../../measured/survey/screens.ts';
import { share, sum } from '../../measured/survey/tally.ts';
import { byInk, byLength, type Text, type Typesetting } from '../../measured/survey/text.ts';
import { along, between } from './scale.ts';

const isCapitals = ({ text }: Text): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);

export const headlineSize = (fontSize: number): number =>
  along(Math.log(fontSize), Math.log(36), Math.log(130));

export function typeTraits({ all, headline, headings, height }: Typesetting): Traits {
  if (!headline) return {};
  // The headline counts for more than all the other headings together.
  const ofHeadings = (has: (text: Text) => boolean): number =>
    between(
      0.7 * Number(has(headline)) + 0.3 * share(headings.length > 0 ? headings : [headline], has),
      0,
      1,
    );
  const isMono = ({ face }: Text): boolean => isMonospaced(face);
  return {
    serif: ofHeadings(({ face }) => isSerif(face)),
    mono: between(Math.sqrt(share(all, isMono, byInk)) + 0.3 * ofHeadings(isMono), 0, 0.8),
    headlineSize: headlineSize(headline.fontSize),
    headlineWeight: between(headline.fontWeight, 300, 900),
    capitals: ofHeadings(isCapitals),
    italics: ofHeadings(({ italic }) => italic),
    // Midway between the letters on a screen and those on the whole page.
    wordiness: along(
      Math.log(sum(all, byLength) / Math.sqrt(height / DESKTOP.height)),
      Math.log(500),
      Math.log(2500),
    ),
  };
}
