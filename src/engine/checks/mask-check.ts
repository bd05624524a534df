import type { Outcome } from '../../checks/process/outcome.js';

/** Replaces the secrets in a text, and names their kinds. */
export type LabellingMask = (text: string) => Promise<{ text: string; labels: string[] }>;

type Judgement = { status: string; reason: string };
type Seen = Outcome & { output: string };

/**
 * Masks a check's whole output, and the reason for its judgement. A reason quotes lines cut short, in which a secret
 * would no longer be recognised. So it is worded again from the masked streams, while the status stays that of the real ones.
 */
export async function maskOutput(
  seen: Seen,
  judgement: Judgement,
  { mask, judgeOutcome }: { mask: LabellingMask; judgeOutcome: (outcome: Outcome) => Judgement },
): Promise<{ output: string; reason: string; labels: string[] }> {
  const labels = new Set<string>();
  const known = new Map([['', '']]);
  const hide = async (text: string): Promise<string> => {
    const earlier = known.get(text);
    if (earlier !== undefined) return earlier;
    const masked = await mask(text);
    for (const label of masked.labels) labels.add(label);
    known.set(text, masked.text);
    return masked.text;
  };

  const [output, stdout, stderr] = [await hide(seen.output), await hide(seen.stdout), await hide(seen.stderr)];
  const hasSecrets = stdout !== seen.stdout || stderr !== seen.stderr;
  const reason = hasSecrets ? reword(judgement, judgeOutcome({ ...seen, stdout, stderr })) : judgement.reason;
  // A reason quotes the output, so without any it has nothing to mask, and the scanner need not load.
  return { output, reason: output === '' ? reason : await hide(reason), labels: [...labels] };
}

/** Masking can change what the judge finds, as when the secret is the very text that was expected. */
function reword(real: Judgement, masked: Judgement): string {
  const [opening = '', ...quotations] = real.reason.split('`');
  if (quotations.length === 0) return real.reason;
  const isSameReason = masked.status === real.status && masked.reason.startsWith(`${opening}\``);
  return isSameReason ? masked.reason : 'the result depends on a part of the output that is masked';
}
