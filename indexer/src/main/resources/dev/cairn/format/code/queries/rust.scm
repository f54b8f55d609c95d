; Imports

(scoped_use_list path: (_) @source) @import.prefix
(use_declaration argument: [(identifier) (scoped_identifier)] @source @import)
(scoped_use_list
  path: [(identifier) @alias (scoped_identifier name: (_) @alias)]
  list: (use_list (self) @source @import))
(use_list [(identifier) (scoped_identifier)] @source @import)
(use_as_clause path: (_) @source alias: (_) @alias) @import
(use_wildcard (_) @source) @import.all
(mod_item name: (_) @source !body) @import.file

; Definitions

(mod_item name: (_) @name body: (_) @body) @definition.module
(struct_item name: (_) @name body: (field_declaration_list)? @body) @definition.struct
(union_item name: (_) @name body: (_) @body) @definition.struct
(enum_item name: (_) @name body: (_) @body) @definition.enum
(enum_variant name: (_) @name body: (field_declaration_list) @body) @definition.struct
(enum_variant name: (_) @name) @definition.constant
(trait_item name: (_) @name body: (_) @body) @definition.trait
[(type_item name: (_) @name type: (_) @type) (associated_type name: (_) @name)] @definition.type
(impl_item
  trait: (_)? @implements
  type: [
    (generic_type type: (_) @name)
    (reference_type type: [(type_identifier) @name (generic_type type: (_) @name) (primitive_type) @name (array_type) @name])
    (dynamic_type trait: (_) @name)
    [(type_identifier) (scoped_type_identifier) (primitive_type) (tuple_type) (unit_type) (array_type) (pointer_type)] @name
  ]
  body: (_) @body) @extension

(function_item name: (_) @name return_type: (_)? @type body: (_) @body) @definition.function
(function_signature_item name: (_) @name return_type: (_)? @type) @definition.function
(macro_definition name: (_) @name . (macro_rule) @body) @definition.macro
(const_item name: (_) @name (#not-eq? @name "_") type: (_) @type) @definition.constant
(static_item name: (_) @name type: (_) @type) @definition.variable
(field_declaration name: (_) @name type: (_) @type) @definition.field

(attribute_item) @decorator
(function_modifiers "async" @async)
(trait_item bounds: (trait_bounds [(type_identifier) (scoped_type_identifier) (generic_type)] @extends))

; Variables

(parameter pattern: (identifier)? @name type: (_) @type) @parameter
(closure_parameters [(identifier) @name (reference_pattern (identifier) @name) (tuple_pattern) (struct_pattern)] @parameter)
[(ordered_field_declaration_list type: (_) @type @parameter) (function_type parameters: (parameters (_) @type @parameter))]
(type_parameter name: (_) @name bounds: (trait_bounds . (_) @type)?) @parameter.type
[
  (function_item (where_clause (where_predicate left: (type_identifier) @name @ignore bounds: (trait_bounds . (_) @narrowing))))
  (impl_item (where_clause (where_predicate left: (type_identifier) @name @ignore bounds: (trait_bounds . (_) @narrowing))))
] @body
[(closure_expression body: (_) @body @return) (function_type return_type: (_)? @type)] @lambda

(let_declaration pattern: (identifier) @name type: (_)? @type value: (_)? @value) @local
[
  (let_declaration pattern: (_) @typed type: (_)? @type value: (_)? @value)
  (let_condition pattern: (_) @typed value: (_) @value)
  (match_expression value: (_) @value body: (_ (match_arm pattern: (match_pattern . (_) @typed))))
  (match_expression value: (_) @value body: (_ (match_arm pattern: (match_pattern . (or_pattern (_) @typed)))))
  (for_expression pattern: (_) @typed value: (_) @element)
]
([
  (for_expression pattern: (identifier) @name @local)
  (let_condition pattern: (identifier) @name @local)
  (match_pattern . (identifier) @name @local)
  (field_pattern pattern: (identifier) @name @local)
  (captured_pattern . (identifier) @name @local)
  (tuple_pattern (identifier) @name @local)
  (tuple_struct_pattern (identifier) @name @local)
  (slice_pattern (identifier) @name @local)
  (ref_pattern (identifier) @name @local)
  (mut_pattern (identifier) @name) @local
  (reference_pattern (identifier) @name @local)
] (#match? @name "^[a-z_]"))
(field_pattern name: (shorthand_field_identifier) @name) @local
(field_pattern name: (_) @name pattern: (_)? @value) @field.pattern
[(tuple_pattern) (tuple_struct_pattern type: (_) @type)] @tuple
(struct_pattern type: (_) @type) @cast
(slice_pattern) @list

[(block) (match_arm) (if_expression) (while_expression) (for_expression)] @scope

; Expressions and types

(call_expression function: (_) @value arguments: (_) @arguments) @call
(macro_invocation macro: (_) @value) @call
(field_expression value: (_) @receiver field: (_) @name) @member
[(scoped_identifier path: (_) @receiver name: (_) @name) (scoped_type_identifier path: (_) @receiver name: (_) @name)] @member
[(struct_expression name: (_) @type) (type_cast_expression type: (_) @type)] @cast
(struct_expression name: (_) @type body: (_) @typed)
[(field_initializer field: (_) @name value: (_) @value) (shorthand_field_initializer (_) @name @value)] @entry
(index_expression . (_) @value . (range_expression)) @same
[(index_expression . (_) @value) (try_expression (_) @value)] @index
[(reference_expression value: (_) @value) (reference_type type: (_) @value) (block (_) @value .)] @same
(if_expression consequence: (_) @value alternative: (_)? @otherwise) @same
(match_expression body: (_ . (match_arm value: (_) @value) . (match_arm value: (_) @otherwise)?)) @same
(bounded_type . (_) @value . (_) @otherwise) @same
(qualified_type type: (_) @value alias: (_) @otherwise) @same
(type_binding type: (_) @value) @same
(generic_function function: (_) @type type_arguments: (_) @arguments) @generic
(generic_type type: (_) @type type_arguments: (_) @arguments) @generic
(array_type element: (_) @type) @array
(array_expression) @list
[(tuple_expression) (tuple_type)] @tuple

; A macro's arguments are bare tokens, in which paths and calls still show. Other words there may mean anything.
(token_tree [(identifier) (self)] @receiver . ["." "::"] . (identifier) @name @call . (token_tree . "("))
(token_tree (identifier) @receiver . (token_tree) . "." . (identifier) @name @call . (token_tree . "("))
(token_tree [(identifier) (self) (crate) (super)] @receiver . ["." "::"] . (identifier) @name @member)
(token_tree (identifier) @receiver . (token_tree) . "." . (identifier) @name @member)
(token_tree (identifier) @name @call . (token_tree . "("))
(token_tree (identifier) @ignore (#match? @ignore "^[a-z_]"))
(token_tree ["." "::"] . (identifier) @ignore)

[(identifier) (type_identifier)] @use
[(attribute (identifier) @ignore) (lifetime (identifier) @ignore) (label (identifier) @ignore)]
[(string_literal) (raw_string_literal) (char_literal) (integer_literal) (float_literal)] @literal
(self) @this
([(identifier) (type_identifier)] @this (#eq? @this "Self"))
