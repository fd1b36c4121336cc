import type { ComponentProps, ReactElement } from "react";
import { useKeysOn } from "../../device/keys.ts";
import { classes } from "../classes.ts";
import { Icon, type IconName } from "../icons/Icon.tsx";
import "./Button.css";

interface Props extends ComponentProps<"button"> {
  variant?: "primary" | "secondary" | "quiet" | "danger";
  /** Big enough to tap without looking. */
  large?: boolean;
  icon?: IconName;
  /** Names the shortcut, as aria-keyshortcuts does. The screen listens for the key. */
  keyHint?: string;
}

export function Button({
  variant = "secondary",
  large,
  icon,
  keyHint,
  className,
  children,
  ...rest
}: Props): ReactElement {
  const shortcut = useKeysOn() ? keyHint : undefined;
  return (
    <button
      type="button"
      className={classes("button", className)}
      data-variant={variant}
      data-large={large || undefined}
      aria-keyshortcuts={shortcut}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
      {shortcut && <span className="key-hint" aria-hidden="true" data-key={shortcut} />}
    </button>
  );
}

export function IconButton({
  label,
  className,
  ...rest
}: Props & { icon: IconName; label: string }): ReactElement {
  return (
    <Button
      variant="quiet"
      className={classes("icon-button", className)}
      aria-label={label}
      title={label}
      {...rest}
    />
  );
}
