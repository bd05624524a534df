import { renderReviewRequest } from '../../documents/review-request/render.js';
import type { ReviewRequest } from '../../documents/review-request/schema.js';
import { PlanrelayError } from '../../errors.js';
import { FILES, STATE_DIRECTORY } from '../../workspace/state-files.js';
import { type Limits, shorten } from './shorten.js';

/** Together far below the 512 KB that can be parsed, and within what a chat will take. */
const MAX_BYTES = 150 * 1024;
const MAX_PLAN_BYTES = 100 * 1024;

const LIMITS: Limits[] = [
  { text: 20_000, output: 60_000, entries: 1000 },
  { text: 6_500, output: 30_000, entries: 300 },
  { text: 1_000, output: 10_000, entries: 150 },
  { text: 200, output: 5_000, entries: 100 },
];
/** These leave little more than the patch, so they fit whatever the review holds. */
const LEAST: Limits = { text: 100, output: 0, entries: 40, isFlat: true };

const WHOLE_REVIEW = `${STATE_DIRECTORY}/${FILES.wholeReview}`;

interface FittedReview {
  review: ReviewRequest;
  /** It reads back as `review`. */
  markdown: string;
  /** It says that the rest is in WHOLE_REVIEW. */
  isCut: boolean;
}

/** The most of a review that is small enough and reads back. */
export function fitReview(whole: ReviewRequest): FittedReview {
  const planBytes = bytesOf(whole.plan ?? '');
  const withOrWithoutPlan = whole.plan && planBytes <= MAX_PLAN_BYTES ? [true, false] : [false];
  for (const hasPlan of withOrWithoutPlan) {
    const room = MAX_BYTES + (hasPlan ? planBytes : 0);
    for (const limits of LIMITS) {
      const { review, isCut } = within(whole, limits, hasPlan);
      const markdown = bytesOf(review) <= room ? tryToRender(review) : undefined;
      if (markdown !== undefined && Buffer.byteLength(markdown) <= room) return { review, markdown, isCut };
    }
  }
  const least = within(whole, LEAST, false);
  return { ...least, markdown: renderReviewRequest(least.review) };
}

function within({ plan, ...whole }: ReviewRequest, limits: Limits, hasPlan: boolean): Omit<FittedReview, 'markdown'> {
  const { review, leftOut } = shorten(whole, limits);
  if (plan && hasPlan) review.plan = plan;
  else if (plan) leftOut.push('the plan');
  if (leftOut.length === 0) return { review, isCut: false };
  const text = `Left out of this review to keep it small and readable: ${leftOut.join('; ')}. All of it is in \`${WHOLE_REVIEW}\`, which comes with the review. If you cannot see it, ask for it.`;
  return { review: { ...review, deviations: [{ source: 'observed', text }, ...review.deviations] }, isCut: true };
}

function tryToRender(review: ReviewRequest): string | undefined {
  try {
    return renderReviewRequest(review);
  } catch (error) {
    if (error instanceof PlanrelayError && error.code === 'UNRENDERABLE') return undefined;
    throw error;
  }
}

function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}
