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

[(for_statement left: (_) @typed right: (_) @element) (for_in_clause left: (_) @typed right: (_) @element)]
[(for_statement left: (identifier) @name @local) (for_in_clause left: (identifier) @name @local)]
(assignment left: [(pattern_list) (tuple_pattern)] @typed right: (_) @value)
(except_clause (as_pattern . (_) @type alias: (as_pattern_target (identifier) @name)) @local)
(as_pattern . (_) @value alias: (as_pattern_target (identifier) @name)) @local
(named_expression name: (_) @name value: (_) @value) @local
[(pattern_list (identifier) @name @local) (tuple_pattern (identifier) @name @local)]
(assignment left: (attribute object: (_) @receiver attribute: (_) @name) type: (_)? @type right: (_)? @value) @assignment
(assignment left: (attribute object: (identifier) @_self (#eq? @_self "self"))) @field

; pytest passes fixtures to tests and to other fixtures by name.
(function_definition name: (_) @_name (#match? @_name "^test") parameters: (parameters [(identifier) (typed_parameter)] @injected))
(decorated_definition
  (decorator) @_decorator (#match? @_decorator "^@(\\w+[.])?fixture\\b")
  definition: (function_definition parameters: (parameters [(identifier) (typed_parameter)]? @injected)) @injected)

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
[(pattern_list) (tuple_pattern) (expression_list) (tuple)] @tuple
[(list) (set)] @list
[(list_comprehension body: (_) @value) (set_comprehension body: (_) @value) (generator_expression body: (_) @value)] @list
[(dictionary_comprehension body: (pair value: (_) @value)) (dictionary . (pair value: (_) @value))] @list
(list_splat) @spread
(keyword_argument name: (_) @name value: (_) @value) @entry
(yield (_) @return)
([
  (if_statement condition: (call function: (_) @_f arguments: (_ . (_) @name . (_) @narrowing)) consequence: (_) @body)
  (elif_clause condition: (call function: (_) @_f arguments: (_ . (_) @name . (_) @narrowing)) consequence: (_) @body)
  (boolean_operator left: (call function: (_) @_f arguments: (_ . (_) @name . (_) @narrowing)) "and") @body
  (if_statement
    condition: (boolean_operator (call function: (_) @_f arguments: (_ . (_) @name . (_) @narrowing)))
    consequence: (_) @body)
  (block (assert_statement . (call function: (_) @_f arguments: (_ . (_) @name . (_) @narrowing)))) @body
  (block (if_statement condition: (not_operator (call function: (_) @_f arguments: (_ . (_) @name . (_) @narrowing))))) @body
] (#eq? @_f "isinstance"))
; A forward reference is a type's name in quotes.
(type (string (string_content) @value @use (#match? @value "^\\w+$")) @same)
(subscript subscript: (string (string_content) @value (#match? @value "^[A-Z]\\w*$")) @same)
[(type (subscript subscript: (string (string_content) @use))) (class_definition superclasses: (_ (subscript subscript: (string (string_content) @use))))]
(call
  function: (_) @_f (#match? @_f "(ForeignKey|OneToOneField|ManyToManyField)$")
  arguments: (argument_list . (string (string_content) @value @use (#match? @value "^[A-Z]\\w*$")) @same))

(identifier) @use
(keyword_argument name: (_) @ignore)
((identifier) @this (#any-of? @this "self" "cls"))
[(string) (integer) (float) (none) (true) (false) (dictionary) (not_operator) (concatenated_string)] @literal
