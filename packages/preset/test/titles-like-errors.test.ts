import { learn } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { expect, test } from "vitest";

const site = (title, main) =>
  `<!doctype html><title>${title} - Workshop</title><nav class="menu"><a class="home" href="/">Workshop</a></nav>` +
  `<main><h1>${title}</h1>${main}</main><p class="legal">All rights reserved</p>`;
const asked = (text) => `<div class="question">${text}</div>`;
const answered = (title, text, answer, by) =>
  site(title, `${asked(text)}<div class="answer"><p class="body">${answer}</p><span class="by">${by}</span></div>`);
const CAPTCHA = '<div class="g-recaptcha"><textarea name="g-recaptcha-response"></textarea></div>';
const REPLY = `<form class="reply"><textarea name="reply"></textarea>${CAPTCHA}</form>`;

const wrapperFor = (data) =>
  learn({
    bias: defaultBias(),
    examples: [{ page: answered("Dull chisel", "How do I hone it?", "On a wet stone.", "ann"), data }],
    unlabelled: [answered("Warped board", "Can it be saved?", "Plane it flat again.", "bo")],
  }).wrapper;
const full = wrapperFor({ title: "Dull chisel", text: "How do I hone it?", answer: "On a wet stone.", by: "ann" });
const sparse = wrapperFor({ title: "Dull chisel", answer: "On a wet stone.", section: "Workshop", by: "ann" });

const MENTIONS = ["npm: command not found", "How to add a captcha to my form", "Sign in with a passkey", "Forbidden"];

test.each([...MENTIONS, "Page not found", "Glue lines"])('an unanswered question called "%s" is data', (title) => {
  for (const form of ["", REPLY]) {
    const { data, blocked } = full.extract(site(title, asked("What do I do now?") + form));
    expect([data, blocked]).toEqual([{ title, text: "What do I do now?", answer: null, by: null }, undefined]);
  }
});

test.each(MENTIONS)('"%s" is kept where the heading is all that is found', (title) => {
  for (const form of ["", REPLY, `<form><input type="email">${CAPTCHA}</form>`])
    expect(sparse.extract(site(title, asked("What do I do now?") + form)).data.title).toBe(title);
});

test.each(["404", "Error 403", "403 Forbidden", "Sorry, that page can’t be found", "Seite nicht gefunden"])(
  'the notice "%s" is withheld where only the heading and the menu are found',
  (title) => expect(sparse.extract(site(title, "")).blocked).toContain("error page"),
);

test("a captcha in place of the content is withheld", () => {
  expect(full.extract(site("One more step", `<form>${CAPTCHA}</form>`)).blocked).toContain("captcha");
});

test("a login form under a notice is withheld, though a rule finds its words", () => {
  const page = site("Sign in", `${asked("Are you a member?")}<form><input type="password"></form>`);
  expect(full.extract(page).blocked).toContain("login");
});
