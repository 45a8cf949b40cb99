/** Many lists of integers in one array: list `n` runs from `starts[n]` up to `starts[n + 1]`. */
export interface Lists {
  starts: Int32Array;
  values: Int32Array;
}

export class ListsBuilder {
  private readonly starts = [0];
  private readonly values: number[] = [];

  add(value: number): void {
    this.values.push(value);
  }

  /** Closes the list that is being added to, and returns its number. */
  close(): number {
    return this.starts.push(this.values.length) - 2;
  }

  build(): Lists {
    return { starts: new Int32Array(this.starts), values: new Int32Array(this.values) };
  }
}

export function lengthOf({ starts }: Lists, list: number): number {
  return starts[list + 1] - starts[list];
}

/** For each value below `size`, the lists that hold it, in order, and where in `values` they do. */
export function transpose(lists: Lists, size: number): Lists & { places: Int32Array } {
  const starts = new Int32Array(size + 1);
  for (let place = 0; place < lists.values.length; place++) starts[lists.values[place] + 1]++;
  for (let value = 0; value < size; value++) starts[value + 1] += starts[value];
  const next = starts.slice();
  const values = new Int32Array(lists.values.length);
  const places = new Int32Array(lists.values.length);
  for (let list = 0; list < lists.starts.length - 1; list++) {
    for (let place = lists.starts[list]; place < lists.starts[list + 1]; place++) {
      const at = next[lists.values[place]]++;
      values[at] = list;
      places[at] = place;
    }
  }
  return { starts, values, places };
}
