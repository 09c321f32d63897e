/** Each paragraph is wrapped; a list is set out line by line. */
export type Worded = [subject: string, ...paragraphs: (string | string[] | false | null)[]];
