import { Component, type ReactNode } from 'react';
import { call } from './api.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

/** Catches a page that could not be fetched or drawn, as happens to a tab left open over an update. */
export class Mishap extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  /** Any answer says whether there has been one, and the page then reloads itself. */
  override componentDidCatch(): void {
    call('GET', '/me').catch(() => {});
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <main className="page stack">
        <Notice tone="bad">This page could not be shown. Nothing that you sent is lost.</Notice>
        <Button look="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </main>
    );
  }
}
