import { createContext, type FunctionComponent } from 'preact';
import { useContext } from 'preact/hooks';
import type { Say } from '../../loader/messages.ts';
import type { ContentFiles } from '../documents/content-files.ts';
import type { Spot } from '../plugin.ts';
import type { Names } from './names.ts';
import type { Beginnings, Rule } from './schema.ts';

/** What every field of one form shares. */
export interface FormContext extends Beginnings {
  /** For fields that hold others of any sort. */
  Field: FunctionComponent<FieldProps>;
  say: Say;
  files: ContentFiles;
  names: Names;
  /** Nothing for settings that are not content. */
  file?: string;
  /** Makes one step of undo. */
  edit: (change: () => void) => void;
  /** Has the designer click a place in the view, where there is one. */
  pick?: (use: (at: Spot) => void) => void;
}

export interface FieldProps<Value = unknown> {
  rule: Rule;
  value: Value | undefined;
  /** `undefined` takes the value away. */
  set: (value: unknown) => void;
  label: string;
  /** The key that it is under, from which a new id is made. */
  name?: string;
  isOptional?: boolean;
  /** Keys of an object that get no field. */
  hidden?: string[];
  /** One control and no more, as in a table's cell. */
  isBare?: boolean;
}

export const Context = createContext<FormContext>(undefined as never);
export const useForm = (): FormContext => useContext(Context);
