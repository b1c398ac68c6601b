// The page gives a new sheet its id, so that typing can be stored under it before the engine has loaded.
import { idControl, newId } from "./forms.js";
import { touch } from "./touches.js";

/**
 * Gives a form's sheet an id if it has none, or is to start a new one.
 * @param {HTMLFormElement | null} form
 * @param {boolean} anew
 */
export function identify(form, anew) {
  const id = idControl(form);
  if (!form || !id || (id.value && !anew)) return;
  id.value = newId();
  touch([id]);
  delete form.dataset.startsAnew;
}
