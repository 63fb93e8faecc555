/** What a control shows, and where its changes go. */
export interface Binding<Value> {
  value: Value;
  set(value: Value): void;
}
