export interface Config {
  /** Where the Lambda functions are served, without a trailing slash. */
  apiUrl: string;
  supabaseUrl: string;
  publishableKey: string;
}
