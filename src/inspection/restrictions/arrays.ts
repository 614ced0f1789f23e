// Arrays, linked lists and containers.
import { closest, fieldOf, nameIn, nodesIn, type Syntax } from '../syntax.ts';
import type { Breach } from './breach.ts';
import { heapArraysIn } from './heap.ts';

const CONTAINER =
  /^(vector|array|valarray|bitset|deque|stack|(priority_)?queue|(forward_)?list|(unordered_)?(multi)?(map|set))$/;
const RECORD = /^(struct|union|class)_specifier$/;

export function structuresIn(nodes: readonly Syntax[]): Breach[] {
  return [
    ...declaredArraysIn(nodes),
    ...heapArraysIn(nodes),
    ...linksIn(nodes),
    ...containersIn(nodes),
  ];
}

function declaredArraysIn(nodes: readonly Syntax[]): Breach[] {
  const usedTypes = new Set(
    nodes.filter(({ field }) => field === 'type').map(({ token }) => token.text),
  );
  return nodes.flatMap((node) => {
    if (!node.type.endsWith('array_declarator') || node.parent?.type === node.type) return [];
    const owner = closest(node, /declaration$|^type_definition$|^type_descriptor$/);
    const { token } = node;
    if (owner?.parent?.type === 'compound_literal_expression')
      return { token, what: 'an array without a name' };
    const isAlias = owner?.parent?.type === 'alias_declaration';
    const name = isAlias ? nameIn(fieldOf(owner.parent, 'name')) : nameIn(node);
    if (isAlias || owner?.type === 'type_definition')
      return usedTypes.has(name ?? '') ? { token, what: `the array type ${name}` } : [];
    // A parameter is only a pointer, such as `argv` or one to a string literal.
    const isParameter =
      owner?.type.endsWith('parameter_declaration') ||
      owner?.parent?.type === 'function_definition';
    return isParameter || owner?.type === 'type_descriptor'
      ? []
      : { token, what: `the array ${name}` };
  });
}

function linksIn(nodes: readonly Syntax[]): Breach[] {
  const typeNameOf = (node: Syntax): string => {
    const type = fieldOf(node, 'type');
    const inner =
      type?.type === 'template_type' || type?.type === 'qualified_identifier'
        ? nodesIn(type).at(-1)
        : fieldOf(type, 'name');
    return (inner ?? type)?.token.text ?? '';
  };
  const aliases = new Map(
    nodes
      .filter(({ type }) => type === 'type_definition')
      .flatMap((node) =>
        node.children.flatMap((child) =>
          child.field === 'declarator' ? [[nameIn(child), typeNameOf(node)] as const] : [],
        ),
      ),
  );
  const fields = nodes.flatMap((node) => {
    const isOwn =
      node.type === 'field_declaration' &&
      !node.children.some(({ token }) => token.text === 'static');
    const declarator = isOwn ? fieldOf(node, 'declarator') : undefined;
    const holder = declarator && nameIn(fieldOf(closest(node, RECORD), 'name'));
    const isData =
      holder && !nodesIn(declarator).some(({ type }) => type === 'function_declarator');
    const type = isData ? typeNameOf(node) : '';
    return isData
      ? { declarator, holder, target: aliases.get(aliases.get(type)) ?? aliases.get(type) ?? type }
      : [];
  });
  // No struct can hold itself, so such a field is a pointer.
  return fields
    .filter(({ holder, target }) => holder === target)
    .map(({ declarator, holder }) => ({
      token: declarator.token,
      what: `the struct ${holder}, whose ${nameIn(declarator)} points to its own kind`,
    }));
}

function containersIn(nodes: readonly Syntax[]): Breach[] {
  const own = new Set(
    nodes
      .filter(({ field, parent }) =>
        field === 'declarator'
          ? parent?.type === 'type_definition'
          : field === 'name' &&
            (RECORD.test(parent?.type ?? '') ||
              /^(enum_specifier|alias_declaration)$/.test(parent?.type ?? '')),
      )
      .map(({ token }) => token.text),
  );
  return nodes
    .filter(({ type, field, parent, token }) => {
      if (!CONTAINER.test(token.text)) return false;
      if (type === 'type_identifier' && field === 'type') return !own.has(token.text);
      const isOfStd =
        parent?.type === 'qualified_identifier' &&
        parent.token.text === 'std' &&
        parent.parent?.type !== 'using_declaration';
      const isTemplate = parent?.type.startsWith('template_') && !own.has(token.text);
      return field === 'name' && (isOfStd || isTemplate);
    })
    .map(({ token }) => ({ token, what: `the container std::${token.text}` }));
}
