/** `lead.created` as `LeadCreated`, for the names of types in the OpenAPI document and the SDKs. */
export function pascalCase(words: string): string {
  return words.replace(/(?:^|[\W_]+)(\w)/g, (_, letter: string) => letter.toUpperCase());
}
