export { formatMap, MAP_MARK, MapError, newMap, parseMap, type PseudonymMap } from "./map.ts";
export { Pseudonymiser, type Outcome } from "./pseudonymiser.ts";
export { reveal, type Revealed } from "./reveal.ts";
export { Survey, type SurveyedFile } from "./survey.ts";
