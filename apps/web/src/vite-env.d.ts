/// <reference types="vite/client" />

declare module "*.po?site" {
  export const messages: import("@lingui/core").Messages;
}

declare module "*.po?later" {
  export const messages: import("@lingui/core").Messages;
}

declare module "*.po?match" {
  export const messages: import("@lingui/core").Messages;
}

declare module "*.po?letter-auction" {
  export const messages: import("@lingui/core").Messages;
}

declare module "*.po?hourglass" {
  export const messages: import("@lingui/core").Messages;
}

declare module "*.po?show" {
  export const messages: import("@lingui/core").Messages;
}

declare module "*.po?review" {
  export const messages: import("@lingui/core").Messages;
}

declare module "*.po?crowd" {
  export const messages: import("@lingui/core").Messages;
}
