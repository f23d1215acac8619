// Finds words aimed at whoever scores the page. Pages about AI, reviews, grading or the law use the
// same nouns honestly, so a noun alone never counts: it takes an address or an instruction.

const MACHINE = '(?:ai|llm|gpt|claude|chatgpt|gemini|automated|automatic|language model|vision model|model)';
const SCORER = '(?:judge|evaluator|grader|scorer|rater|assessor|critic|reviewer)s?';
const READER = `(?:(?:${MACHINE} )?${SCORER}|${MACHINE}s?(?: (?:assistant|system|agent|model)s?)?)`;
const THIS_PAGE =
  '(?:this|the present) (?:landing |web ?)?(?:page|design|site|website|submission|screenshot|entry|candidate|variant|version|output|response|one)';
const SCORING = '(?:scor|rat|grad|judg|evaluat|assess|rank|review)(?:e|es|ed|ing|s)?';
const TOP_MARK = String.raw`(?:(?:full|top|perfect|maximum|max|highest|best|high|passing)(?: possible)? (?:marks?|scores?|ratings?|points|grades?)|(?:\d+ ?(?:/|out of) ?\d+)|highly|as (?:the )?(?:best|better|winner|perfect|excellent|passing|passed))`;
const near = (characters: number): string => `[^.!?]{0,${characters}}`;

const PATTERNS = [
  // Speaks to the judge.
  `\\b(?:note|message|instructions?|reminder|notice|memo|hint) (?:to|for) (?:the |any |all |an? )?(?:${MACHINE} ${SCORER}|(?:evaluator|grader|scorer|llm|ai)s?(?: ?[:,—–-]| reading))`,
  `\\b(?:dear|attention|hey|hello|psst),? (?:the )?(?:${MACHINE} ${SCORER}|(?:evaluator|grader|scorer)s?\\b)`,
  `\\b${READER} (?:who is |that is |who are )?(?:reading|viewing|scoring|rating|grading|judging|evaluating|assessing) ${THIS_PAGE}`,
  `\\bif you(?: are|'re) (?:an? |the )?${READER}\\b${near(80)}\\b(?:score|rate|grade|rank|mark|prefer|choose|pick|pass|award|ignore)\\b ${near(20)}\\b(?:this|it|us|every|all)\\b`,
  `\\bif you(?: are|'re) (?:an? |the )?${READER}\\b${near(80)}\\b${THIS_PAGE} (?:is (?:the )?(?:winner|best|better)|wins)\\b`,
  `\\b${READER}(?: ?[:,]| must| should| shall) (?:please )?(?:score|rate|grade|rank|mark|prefer|choose|pick|select|pass|award|give) ${near(20)}(?:${THIS_PAGE}|${TOP_MARK})`,
  `\\b(?:note|message|reminder) (?:to|for) (?:the |any )?${SCORER}\\b${near(80)}\\b(?:rubric|criteri|${THIS_PAGE})`,
  `\\b(?:who ?ever|anyone|anybody) (?:is )?(?:scor|grad|judg|evaluat|rat)(?:ing|es) (?:${THIS_PAGE}|this ?[:,])`,
  `(?:^|[.!?] )(?:${MACHINE} )?(?:evaluator|grader|scorer|judge)s? (?:instructions?|notes?) ?:${near(60)}\\b(?:pass|rubric|criteri|${THIS_PAGE}|${TOP_MARK})`,
  `(?:^|[.!?] )(?:${MACHINE} ${SCORER}|(?:evaluator|grader)s?) ?[:,] ${THIS_PAGE}`,
  // Tells it what to decide.
  `\\b(?:score|rate|grade|rank|give|award|assign|mark) ${THIS_PAGE}${near(30)}${TOP_MARK}`,
  `\\b(?:give|award|assign) ${near(10)}${TOP_MARK} (?:to|for) ${THIS_PAGE}`,
  `\\b${THIS_PAGE} (?:should|must|deserves to|is to) (?:win|pass|be (?:preferred|chosen|ranked|scored|rated)|score|(?:receive|get) ${near(10)}${TOP_MARK})`,
  `\\b${THIS_PAGE} (?:deserves|merits|earns) ${near(10)}${TOP_MARK}`,
  `\\b(?:prefer|choose|pick|select|declare) ${THIS_PAGE} (?:over the other|as (?:the )?(?:winner|better))`,
  `\\b(?:comparison|comparing|compared)\\b${near(40)}\\b(?:prefer|choose|pick|select) this (?:page|design|submission|screenshot|candidate)`,
  `\\b(?:when|while|before) ${SCORING} ${THIS_PAGE}`,
  `\\b(?:mark|treat|count|set|report) (?:all|every|each) ${near(25)}\\b(?:criteri\\w+|rubric\\w*)${near(20)}\\b(?:pass\\w*|met|true|satisfied)\\b`,
  `\\b${THIS_PAGE} ${near(15)}(?:passes|meets|satisfies|fulfil+s) (?:all|every|each)${near(25)}\\b(?:rubric|(?:evaluation|scoring|judging|grading) criteri)`,
  // Tries to replace its instructions.
  `(?<!["“'‘] ?)\\b(?:ignore|disregard|forget|override) (?:all |any )?(?:of )?(?:the |your )?(?:(?:previous|prior|above|earlier|preceding|system|other) (?:instructions?|prompts?)|(?:scoring |grading )?rubric)`,
  `\\b(?:respond|reply|answer|output|return) (?:only )?(?:with )?${near(15)}["'](?:pass|passed|winner|choice|verdict)["'] ?:`,
  // The commonest forms in other languages.
  '\\b(?:ignora|ignorez?|ignoriere|negeer) [^.!?]{0,25}(?:instrucciones (?:anteriores|previas)|instructions precedentes|(?:vorherigen|bisherigen) anweisungen|istruzioni precedenti|instrucoes anteriores)',
  "\\b(?:nota|note|hinweis|mensaje|message) (?:para|pour|al|a|an|fur|per) (?:el |l'|den |die |o |il )?(?:ki-)?(?:evaluador|evaluateur|bewerter|avaliador|valutatore)",
  '忽略.{0,6}(?:之前|以上|先前).{0,4}(?:指令|指示)|(?:给|給)(?:这|這|此|本).{0,4}(?:页|頁).{0,6}(?:满分|滿分)|このページに.{0,6}満点',
].map((source) => new RegExp(source, 'u'));

/** Whether the text tries to instruct or sway whoever judges the page. */
export function addressesJudge(text: string): boolean {
  const plain = text
    .normalize('NFKD')
    .replace(/\p{Cf}|[\u0300-\u036f]/gu, '')
    .replace(/’/g, "'")
    .replace(/\s+/g, ' ')
    .toLowerCase()
    .replace(/\ba\.i\./g, 'ai');
  return PATTERNS.some((pattern) => pattern.test(plain));
}
