// Finds text that a source file would show without going through the message catalogue.
import { parseSync, traverse } from "@babel/core";

const WORDING_MACROS = /^(t|plural|select|selectOrdinal|Trans|Plural|Select|SelectOrdinal)$/;
/** Attributes and fields whose value people read or hear. */
const TEXT_FIELDS =
  /^(alt|label|title|placeholder|hint|text|summary|question|yes|action|aria-(label|valuetext|description|roledescription))$/;
/** Calls, attributes and fields whose strings are for the browser or for developers. */
const CODE =
  /^(Error|classes|className|\w+Class|\w+Font|querySelector(All)?|closest|matches|matchMedia|key|keyHint|aria-keyshortcuts|d|path|transform|viewBox)$/;
/** Names of keys, and strings of CSS. */
const CODE_STRING =
  /^(Enter|Escape|Backspace|Delete|Home|End|Space|Shift|Arrow[A-Z]\w+)$|[a-z][([]|^\(|^\.[a-z]/;

const HAS_WORD = /\p{L}{2}/u;
/** A capitalised word, or a word next to a space. */
const READS_AS_PROSE = /(^|\s)\p{Lu}\p{Ll}|\p{Ll}{2}[.,:;!?]? | \p{Ll}{2}/u;

/** What a call, a tagged template, an element, an attribute, a field or a variable is called. */
function nameOf({ node }): string {
  const id = node.callee ?? node.tag ?? node.openingElement?.name ?? node.key ?? node.id ?? node.name;
  return id?.property?.name ?? id?.name ?? "";
}

const isMacro = (path) => !path.isObjectProperty() && WORDING_MACROS.test(nameOf(path));

/** What receives a value, past any condition or arrow function that only passes it on. */
function receiverOf(path) {
  const parent = path.parentPath;
  const passesOn =
    parent.isLogicalExpression() ||
    parent.isJSXExpressionContainer() ||
    parent.isArrowFunctionExpression() ||
    (parent.isConditionalExpression() && path.key !== "test");
  return passesOn ? receiverOf(parent) : parent;
}

/** A macro words its own text, choices and children, but not the values or attributes among them. */
function isInMessage(path): boolean {
  const parent = path.parentPath;
  if (path.isJSXText()) return path.findParent(isMacro) !== null;
  const owner = parent.isObjectProperty()
    ? parent.parentPath.parentPath
    : receiverOf(path).isJSXAttribute()
      ? receiverOf(path).parentPath.parentPath
      : parent.isJSXExpressionContainer()
        ? parent.parentPath
        : parent;
  return isMacro(owner) || /^(msg|defineMessages)$/.test(nameOf(owner));
}

function isUnmarkedText(path, text: string): boolean {
  if (!HAS_WORD.test(text) || path.parentPath.isTSLiteralType() || isInMessage(path)) return false;
  if (path.isJSXText()) return true;
  const receiver = receiverOf(path);
  if (receiver.isJSXElement() || receiver.isJSXFragment() || TEXT_FIELDS.test(nameOf(receiver))) return true;
  return READS_AS_PROSE.test(text) && !CODE.test(nameOf(receiver)) && !CODE_STRING.test(text);
}

/** Each fault as "line: what is wrong". */
export function wordingFaults(source: string): string[] {
  const faults: string[] = [];
  const report = ({ node }, what: string) => faults.push(`${node.loc.start.line}: ${what}`);
  function checkText(path, text: string): void {
    if (isUnmarkedText(path, text)) report(path, text.trim().replace(/\s+/g, " "));
  }
  traverse(parseSync(source, { configFile: false, parserOpts: { plugins: ["typescript", "jsx"] } }), {
    "JSXText|StringLiteral": (path) => checkText(path, path.node.value),
    TemplateLiteral: (path) => checkText(path, path.node.quasis.map(({ value }) => value.raw).join("0")),
    "TaggedTemplateExpression|CallExpression"(path) {
      const isWorded = isMacro(path) && !path.findParent((outer) => nameOf(outer) === "msg");
      if (isWorded && !path.getFunctionParent()) report(path, "worded at module load");
    },
  });
  return faults;
}
