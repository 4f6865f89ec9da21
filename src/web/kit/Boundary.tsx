import { Component, type ReactNode, Suspense } from "react";
import { Empty } from "./Empty.tsx";
import { messageOf } from "./toast.ts";

/** Waits for lazy children, and keeps their failure from taking the rest of the page with it. */
export class Boundary extends Component<{ children: ReactNode }, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: messageOf(error) };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (failure === undefined) return <Suspense>{this.props.children}</Suspense>;
    return <Empty title="This could not be shown">{`${failure}\nReload the page to try again.`}</Empty>;
  }
}
