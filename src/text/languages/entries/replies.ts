/**
 * The ways to say one thing, separated by commas, in any letter case. In a phrase that is looked for inside a
 * sentence, `*` stands for any ending of a word, `…` for a few words of the same clause, and `(a|b)` for either.
 * A name is compared with a whole label or heading, and has none of these.
 */
type Phrases = string;
type Names = string;

/** The words of one language for an architect's replies and questions. */
export interface ReplyWords {
  verdicts: Record<'ACCEPT' | 'REVISE' | 'REJECT', Phrases>;
  labels: {
    /** Means nothing but a verdict. */
    verdict: Names;
    /** Common in other writing too, so that what follows it may be no verdict. */
    conclusion: Names;
    /** Also said of a test or a step, so that only a verdict in capitals counts after it. */
    status: Names;
  };
  /** What stands before the id of the review. */
  reviewLabels: Names;
  severities: Record<'BLOCKER' | 'HIGH' | 'MEDIUM' | 'LOW', Phrases>;
  fields: Record<'severity' | 'location' | 'evidence' | 'fix', Names>;
  /** Heads the column of fixes in a table, though as a label it means something else. */
  fixColumns: Phrases;
  sections: Record<'findings' | 'other' | 'files' | 'searches' | 'options', Names>;
  cues: VerdictCues & ObjectionCues & Partial<OrderCues> & FindingCues & QuestionCues;
}

/** What stands around a verdict. */
interface VerdictCues {
  /** In the title of a page that is a review. */
  review: Phrases;
  /** May stand before a label, and leave it this review's own. "Previous" and "Step 1" do not. */
  qualifier: Phrases;
  /** Joins a label to its verdict. */
  copula: Phrases;
  /** Starts the clause that draws a conclusion. */
  therefore: Phrases;
  /** A clause that a verdict may follow with no label, as in "All good, ACCEPT". */
  praise: Phrases;
  /** Opens the reason for a verdict. */
  reason: Phrases;
  /** May follow a verdict directly, and takes nothing from it. */
  afterVerdict: Phrases;
  /** Before a fix plan, this is the verdict REVISE wherever it stands. */
  changeRequest: Phrases;
  /** Before a fix plan, this is the verdict REJECT wherever it stands. */
  rejection: Phrases;
  /** In a heading over steps that are meant as the fix plan. */
  steps: Phrases;
  /** Opens a clause that takes back what was said. */
  correction: Phrases;
  /** Opens the verdict that sums up those of the parts. */
  summingUp: Phrases;
  /** Makes a verdict that of an earlier round. */
  past: Phrases;
  /** Makes the verdict after it a later one, or only a possible one. */
  forecast: Phrases;
  /** Introduces someone else's words. */
  reporting: Phrases;
  /** Denies what follows it in its clause. */
  negation: Phrases;
  /** Denies what stands before it in its clause. */
  closingNegation: Phrases;
}

/** What speaks against an ACCEPT. */
interface ObjectionCues {
  /** In the verdict's own sentence, makes it depend on something. */
  condition: Phrases;
  /** The same, unless it is denied. */
  obligation: Phrases;
  /** Looks like a condition, but says what the reader is free to do. */
  harmless: Phrases;
  /** Opens a sentence that adds a condition to the one before it. */
  proviso: Phrases;
  contrast: Phrases;
  otherwise: Phrases;
  /** Says that the work cannot be committed as it is, or was not seen. */
  refusal: Phrases;
  /** Puts something before the merge. */
  gate: Phrases;
  /** Names the merge. With an `obstacle`, a condition or an order in its sentence, it is a gate. */
  merge: Phrases;
  obstacle: Phrases;
  /** Says that the work may be merged. With a condition, a duty or an order in its sentence, it is a gate. */
  readiness: Phrases;
  /** Puts one thing after another. */
  sequence: Phrases;
  /** Asks for a change. */
  demand: Phrases;
  /** After the verdict, opens a clause that orders a change or raises a warning. */
  directive: Phrases;
  /** After the verdict, asks for something. Before it, the same words describe the code. */
  lateDemand: Phrases;
  /** In the clause of a gate or a demand, says that nothing is asked for. */
  waiver: Phrases;
  /** Before a gate or a demand, leaves it to the reader. */
  suggestion: Phrases;
  /** Leaves a demand for after the merge. */
  postponement: Phrases;
}

/** For a language in which an order is a bare verb before its object. They tell one whatever its verb. */
interface OrderCues {
  beforeOrder: Phrases;
  opensObject: Phrases;
  /** Before an object, this is no verb, or one that asks for no change. */
  noOrder: Phrases;
}

interface FindingCues {
  /** What a finding is called in front of its number. */
  finding: Names;
  /** Opens a statement that there is no finding. */
  noFinding: Phrases;
  resolved: Phrases;
  stillOpen: Phrases;
  /** In a heading over the findings of an earlier round. */
  pastFindings: Phrases;
  /** The label of a line that says whether a finding is resolved. */
  findingStatus: Phrases;
}

interface QuestionCues {
  /** What a question is called in front of its number. */
  question: Phrases;
  /** What an option is called in front of its letter. */
  option: Phrases;
  recommended: Phrases;
  /** Opens a sentence that names the recommended option. */
  advice: Phrases;
  file: Phrases;
  /** Says that the writer waits for answers. */
  asking: Phrases;
  /** A question that offers help and needs no answer. */
  offer: Phrases;
}
