; Imports

(import_statement name: (aliased_import name: (_) @source alias: (_) @alias) @import)
(import_statement name: (dotted_name . (identifier) @source) @import)
(import_statement name: (dotted_name (identifier) (identifier)) @source @import.file)
(import_from_statement
  module_name: (_) @source
  name: [(dotted_name) @name (aliased_import name: (_) @name alias: (_) @alias)] @import)
(import_from_statement module_name: (_) @source (wildcard_import)) @import.all

; Definitions

(class_definition name: (_) @name body: (block . (expression_statement (string) @doc)?) @body) @definition.class
(function_definition name: (_) @name (#eq? @name "__init__")) @definition.constructor
(decorated_definition
  (decorator) @_decorator (#match? @_decorator "property$|[.](setter|deleter)$")
  definition: (function_definition name: (_) @name) @definition.property)
(function_definition
  name: (_) @name
  return_type: (_)? @type
  body: (block . (expression_statement (string) @doc)?) @body) @definition.function
(type_alias_statement . (type [(identifier) @name (generic_type . (identifier) @name)]) . (type) @type) @definition.type

(assignment left: (identifier) @name (#match? @name "^[A-Z][A-Z0-9_]+$")) @definition.constant
(assignment left: (identifier) @name type: (_)? @type right: (_)? @value) @definition.variable

(decorated_definition) @wrapper
(decorator) @decorator
(function_definition "async" @async)
(class_definition superclasses: (argument_list [(identifier) (attribute) (subscript)] @extends))
(raise_statement . [(call function: (_) @throws) (identifier) @throws] (#match? @throws "(^|[.])[A-Z]\\w*$"))

; Variables

([(parameters
    [
      (identifier) @name
      (typed_parameter . (identifier) @name type: (_) @type)
      (default_parameter name: (_) @name value: (_) @value) @optional
      (typed_default_parameter name: (_) @name type: (_) @type) @optional
      (list_splat_pattern (_) @name) @rest
      (dictionary_splat_pattern (_) @name) @rest
      (typed_parameter . [(list_splat_pattern (_) @name) (dictionary_splat_pattern (_) @name)] type: (_) @type) @rest
    ] @parameter)
  (lambda_parameters [(identifier) @name (default_parameter name: (_) @name)] @parameter)])
(lambda body: (_) @body @return) @lambda
(return_statement (_) @return)

[(for_statement left: (identifier) @name @local right: (_) @element) (for_in_clause left: (identifier) @name @local right: (_) @element)]
(except_clause (as_pattern . (_) @type alias: (as_pattern_target (identifier) @name)) @local)
(as_pattern . (_) @value alias: (as_pattern_target (identifier) @name)) @local
(named_expression name: (_) @name value: (_) @value) @local
[(pattern_list (identifier) @name @local) (tuple_pattern (identifier) @name @local)]
(assignment left: (attribute object: (_) @receiver attribute: (_) @name) type: (_)? @type right: (_)? @value) @assignment

[(list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @scope

; Expressions and types

((call function: (identifier) @_f (#eq? @_f "super")) @super)
(call function: (_) @_f (#match? @_f "^(t[.]|typing[.])?cast$") arguments: (argument_list . (_) @type)) @cast
(call function: (_) @value arguments: (_) @arguments) @call
(decorator [(identifier) (attribute)] @value) @call
(attribute object: (_) @receiver attribute: (_) @name) @member
(member_type . (_) @receiver (identifier) @name) @member
(generic_type . (_) @type (type_parameter) @arguments) @generic
(subscript value: (_) @value . subscript: (_) @arguments) @index
(binary_operator left: (_) @value operator: "|" right: (_) @otherwise) @same
(union_type . (_) @value . (_) @otherwise) @same
(boolean_operator left: (_) @value right: (_) @otherwise) @same
(conditional_expression . (_) @value . (_) . (_) @otherwise) @same
; A forward reference is a type's name in quotes.
(type (string (string_content) @value @use (#match? @value "^\\w+$")) @same)
(subscript subscript: (string (string_content) @value (#match? @value "^[A-Z]\\w*$")) @same)

(identifier) @use
(keyword_argument name: (_) @ignore)
((identifier) @this (#any-of? @this "self" "cls"))
[(string) (integer) (float) (none) (true) (false) (list) (dictionary) (set) (tuple) (not_operator)] @literal
[(list_comprehension) (set_comprehension) (dictionary_comprehension) (concatenated_string)] @literal
