// A package's public types by structure alone, so that a type may be renamed, moved or split freely.
import { type Checker, type Signature, SymbolFlags, type Type } from "typescript/sync";
import { withExports } from "../support/exports.ts";

/** Places in `shapes`, by name. `null` is for a name whose type is not promised. */
export type Named = Record<string, number | null>;

/** Numbers are places in `shapes`. */
export interface Shape {
  /** A primitive, a literal, a type of the standard library, or `GENERIC`. */
  is?: string;
  /** A type parameter that may be any string. */
  takesStrings?: true;
  /** A type parameter that may be any such object. */
  within?: number;
  of?: number[];
  anyOf?: number[];
  /** An optional member's name ends in "?". */
  members?: Named;
  /** Of a class of the package. Programs get such values from it, and do not write them out. */
  isInstance?: true;
  calls?: { takes: number[]; needs: number; gives: number }[];
}

export interface Shapes {
  values: Named;
  types: Named;
  shapes: Shape[];
}

/** Whatever depends on a type argument. */
export const GENERIC = "T";

function describe(
  type: Type,
  checker: Checker,
  place: (type: Type) => number,
  isShown: (name: string) => boolean,
): Shape {
  if (type.isSubstitutionType()) return describe(type.getBaseType(), checker, place, isShown);
  if (type.isUnionType()) return { anyOf: type.getTypes().map(place) };
  if (type.isIntrinsicType() || type.isLiteralType()) return { is: checker.typeToString(type) };
  const constraint = type.isTypeParameter() && checker.getBaseConstraintOfType(type);
  if (constraint && checker.typeToString(constraint) === "string")
    return { is: GENERIC, takesStrings: true };
  if (constraint && constraint.isObjectType()) return { is: GENERIC, within: place(constraint) };
  if (!type.isObjectType() && !type.isIntersectionType()) return { is: GENERIC };
  if (type.isTypeReference() && checker.isTupleType(type)) {
    return { is: "tuple", of: checker.getTypeArguments(type).map(place) };
  }
  const symbol = type.getSymbol();
  const isStandard = symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));
  if (isStandard && !symbol!.name.startsWith("__")) {
    const of = type.isTypeReference() ? checker.getTypeArguments(type).map(place) : [];
    return { is: symbol!.name, of };
  }
  const call = (signature: Signature): NonNullable<Shape["calls"]>[number] => {
    const parameters = signature.getParameters();
    const isNeeded = parameters.map(({ valueDeclaration }) => {
      const { questionToken, dotDotDotToken } = (valueDeclaration?.resolve() ?? {}) as Record<
        string,
        unknown
      >;
      return !questionToken && !dotDotDotToken;
    });
    return {
      takes: parameters.map((parameter) => place(checker.getTypeOfSymbol(parameter))),
      needs: isNeeded.filter(Boolean).length,
      gives: place(signature.getReturnType()),
    };
  };
  const members = type
    .getProperties()
    .map((member) => [
      member.name.replace(/^__(@\w+)@\d+$/, "$1") +
        (member.flags & SymbolFlags.Optional ? "?" : ""),
      isShown(member.name) || member.name.startsWith("__@")
        ? place(checker.getTypeOfSymbol(member))
        : null,
    ]);
  for (const { keyType, valueType } of type.getIndexInfos()) {
    members.push([`[${checker.typeToString(keyType)}]`, place(valueType)]);
  }
  const calls = [...type.getCallSignatures(), ...type.getConstructSignatures()].map(call);
  const isInstance =
    calls.length === 0 && ((type.getSymbol()?.flags ?? 0) & SymbolFlags.Class) !== 0;
  return {
    members: Object.fromEntries(members),
    ...(calls.length > 0 && { calls }),
    ...(isInstance && { isInstance }),
  };
}

/** Keeps one of each set of equal shapes, until none are left to merge. */
function merged({ values, types, shapes }: Shapes): Shapes {
  const distinct = new Map<string, number>();
  const places = shapes.map((shape) => {
    const text = JSON.stringify(shape);
    return distinct.get(text) ?? distinct.set(text, distinct.size).get(text)!;
  });
  if (distinct.size === shapes.length) return { values, types, shapes };
  const moved = (text: string): never =>
    JSON.parse(text, function (key, value) {
      return typeof value === "number" && !(key === "needs" && "takes" in this)
        ? places[value]
        : value;
    }) as never;
  return merged({
    values: moved(JSON.stringify(values)),
    types: moved(JSON.stringify(types)),
    shapes: [...distinct.keys()].map(moved),
  });
}

/** Of exports and members, it follows only those whose names are shown. */
export function shapesOf(root: string, isShown = (_name: string): boolean => true): Shapes {
  return withExports(root, (exports, checker) => {
    const found: Shapes = { values: {}, types: {}, shapes: [] };
    const waiting: Type[] = [];
    const places = new Map<number, number>();
    const place = (type: Type): number => {
      if (!places.has(type.id)) places.set(type.id, waiting.push(type) - 1);
      return places.get(type.id)!;
    };
    for (const { name, symbol } of exports) {
      if (!isShown(name.split(" ")[1])) continue;
      // A built-in problem's state and data are its own affair. Its plugin has its input and answer.
      if (name.endsWith(" problem")) found.values[name] = null;
      else if (symbol.flags & SymbolFlags.Value)
        found.values[name] = place(checker.getTypeOfSymbol(symbol));
      if (symbol.flags & SymbolFlags.Type)
        found.types[name] = place(checker.getDeclaredTypeOfSymbol(symbol));
    }
    for (const type of waiting) found.shapes.push(describe(type, checker, place, isShown));
    return merged(found);
  });
}
