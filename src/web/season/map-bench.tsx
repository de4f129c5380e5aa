import './map-bench.css';
import { Undo2 } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Button } from '../shared/button.tsx';
import { Choice, type Options } from '../shared/fields.tsx';
import { ErrorNotice } from '../shared/notice.tsx';

interface MapBenchProps<Tool extends string> {
  tools: Options<Tool>;
  tool: Tool;
  hint: string;
  onTool(tool: Tool): void;
  /** Left out when there is nothing to undo. */
  onUndo?(): void;
  refusal: ComponentProps<typeof ErrorNotice>['error'];
  /** The map. */
  children: ReactNode;
}

/** A map that is being edited. Its tools are under it, so that it stays still as their hints change. */
export function MapBench<Tool extends string>(props: MapBenchProps<Tool>): ReactElement {
  const { tools, tool, hint, onTool, onUndo, refusal, children } = props;
  return (
    <div className="map-bench stack tight">
      <div className="map-bench-board">
        {children}
        <Button className="icon" aria-label="Undo" disabled={!onUndo} onClick={onUndo}>
          <Undo2 />
        </Button>
      </div>
      <ErrorNotice error={refusal} />
      <Choice<Tool> label="Tool" hint={hint} value={tool} options={tools} onChange={onTool} />
    </div>
  );
}
