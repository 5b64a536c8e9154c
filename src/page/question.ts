// The one dialog in which the page asks for a name, a word or a yes.
import { byId } from "./dom";
import { onSubmit } from "./forms";

interface Question {
  heading: string;
  detail: string;
  /** The label of the text to type, if there is any. */
  field?: string;
  action: string;
}

/** The dialog stays open, with the reason, if `act` throws. */
export function askPlayer(question: Question, act: (answer: string) => void): void {
  const dialog = byId("question", HTMLDialogElement);
  const form = byId("answering", HTMLFormElement);
  const answer = byId("answer", HTMLInputElement);
  byId("question-heading").textContent = question.heading;
  byId("question-detail").textContent = question.detail;
  byId("answer-label").textContent = question.field ?? "";
  byId("agree").textContent = question.action;
  byId("answer-field").hidden = !question.field;
  answer.required = Boolean(question.field);
  onSubmit(form, () => {
    act(answer.value);
    dialog.close();
  });
  form.reset();
  dialog.showModal();
}
