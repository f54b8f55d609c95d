; What JavaScript and TypeScript share.

; Imports and exports

(import_statement (import_clause (identifier) @alias @import.default) source: (_) @source)
(import_statement (import_clause (namespace_import (identifier) @alias) @import) source: (_) @source)
(import_statement
  (import_clause (named_imports (import_specifier name: (_) @name alias: (_)? @alias) @import))
  source: (_) @source)
(import_statement . source: (_) @source) @import.file
(call_expression function: (identifier) @_f (#eq? @_f "require") arguments: (arguments . (string) @source)) @module
(call_expression function: (import) arguments: (arguments . (string) @source)) @module

(export_statement (export_clause (export_specifier name: (_) @name alias: (_)? @alias) @export) source: (_)? @source)
(export_statement (namespace_export (_) @alias) @export source: (_) @source)
(export_statement "*" source: (_) @source) @export.all
(export_statement "default" [declaration: (_) value: (_)] @value) @export.default
(export_statement) @wrapper @exported

((identifier) @exports (#eq? @exports "exports"))
((member_expression object: (identifier)) @exports (#eq? @exports "module.exports"))
(variable_declarator
  name: (identifier) @value
  value: [
    (assignment_expression left: (_) @_left)
    (assignment_expression right: (assignment_expression left: (_) @_left))
  ] @export.default
  (#eq? @_left "module.exports"))
(assignment_expression left: (member_expression) @_left (#eq? @_left "module.exports") right: (_) @value) @export.default

; Definitions

(class_declaration name: (_) @name body: (_) @body) @definition.class
(variable_declarator name: (identifier) @name value: (class !name) @value) @definition.class
(class name: (_) @name body: (_) @body) @definition.class
(class !name body: (_) @body) @object
(object) @object

(function_declaration name: (_) @name body: (_) @body) @definition.function
(generator_function_declaration name: (_) @name body: (_) @body) @definition.function
(method_definition name: (_) @name (#eq? @name "constructor") body: (_) @body) @definition.constructor
(method_definition ["get" "set"] name: (_) @name body: (_) @body) @definition.property
(method_definition name: (_) @name body: (_) @body) @definition.method

(variable_declarator
  name: (identifier) @name
  value: [(arrow_function) (function_expression) (generator_function)] @value) @definition.function
(pair
  key: [(property_identifier) (string)] @name
  value: [(arrow_function) (function_expression) (generator_function)] @value) @definition.function
(export_statement "default" @name value: [(arrow_function) (function_expression !name)] @value) @definition.function
(assignment_expression
  left: (member_expression property: (_) @name) @_left
  (#eq? @_left "module.exports")
  right: [(arrow_function body: (_) @body) (function_expression !name body: (_) @body)] @definition.function)

; Type.prototype.name = function () {}, object.name = ..., and a.first = a.second = ...
(assignment_expression
  left: (member_expression
    object: (member_expression object: (_) @owner property: (_) @_p (#eq? @_p "prototype"))
    property: (_) @name)
  right: [(arrow_function) (function_expression) (generator_function)] @value) @definition.function
(assignment_expression
  left: (member_expression object: [(identifier) (member_expression)] @owner property: (_) @name) @_left
  (#not-eq? @_left "module.exports")
  right: [(arrow_function) (function_expression) (generator_function)] @value) @definition.function
(expression_statement
  (assignment_expression
    left: (member_expression object: (identifier) @owner property: (_) @name) @_left
    (#not-eq? @_left "module.exports")
    right: (assignment_expression right: [(arrow_function) (function_expression)]) @value) @definition.function)
(program
  (expression_statement
    (assignment_expression
      left: (member_expression object: (_) @owner (#any-of? @owner "exports" "module.exports") property: (_) @name)
      right: [(call_expression function: (_) @_f (#not-eq? @_f "require")) (new_expression) (object) (array) (string) (number)] @value)
    @definition.variable))

; A function expression goes by its own name only where nothing else names it.
([
  (arguments (function_expression name: (_) @name body: (_) @body) @definition.function)
  (return_statement (function_expression name: (_) @name body: (_) @body) @definition.function)
  (parenthesized_expression (function_expression name: (_) @name body: (_) @body) @definition.function)
  (export_statement (function_expression name: (_) @name body: (_) @body) @definition.function)
  (assignment_expression
    left: [(identifier) ((member_expression) @_left (#eq? @_left "module.exports"))]
    right: (function_expression name: (_) @name body: (_) @body) @definition.function)
])

(variable_declarator
  name: (identifier) @name
  value: [
    (call_expression function: (identifier) @_f)
    (member_expression object: (call_expression function: (identifier) @_f))
  ] @value
  (#eq? @_f "require")) @local
(lexical_declaration "const" (variable_declarator name: (identifier) @name value: (_)? @value) @definition.constant)
(variable_declarator name: (identifier) @name value: (_)? @value) @definition.variable

[(lexical_declaration) (variable_declaration) (expression_statement) (return_statement)] @wrapper
(assignment_expression right: [(assignment_expression) (function_expression)]) @wrapper
(decorator) @decorator
"async" @async
(throw_statement (new_expression constructor: (_) @throws))

; Variables

[(function_expression body: (_) @body) (generator_function body: (_) @body) (arrow_function body: (_) @body)] @lambda
(arrow_function parameter: (identifier) @name @parameter)
(arrow_function body: (_) @return)
(return_statement (_) @return)

(variable_declarator name: [(object_pattern) (array_pattern)] @typed value: (_) @value)
(for_in_statement left: (_) @typed "of" right: (_) @element)
(for_in_statement left: (identifier) @name @local)
(catch_clause parameter: (identifier) @name @local)
(object_pattern
  [
    (shorthand_property_identifier_pattern) @name @local
    (object_assignment_pattern left: (shorthand_property_identifier_pattern) @name) @local @optional
  ] @field.pattern)
(pair_pattern key: [(property_identifier) (string)] @name value: (_) @value) @field.pattern
(pair_pattern value: [(identifier) @name (assignment_pattern left: (identifier) @name)] @local)
(array_pattern [(identifier) @name (rest_pattern (identifier) @name) (assignment_pattern left: (identifier) @name)] @local)
(array_pattern) @tuple
(assignment_pattern left: [(object_pattern) (array_pattern)] @value) @same
(object_pattern (rest_pattern (identifier) @name) @local)
[(rest_pattern) (spread_element)] @spread

(object (shorthand_property_identifier) @name @value @local @entry)
(pair
  key: (property_identifier) @name
  value: [(identifier) (member_expression) (new_expression) (call_expression) (await_expression) (object) (array)] @value) @local
(pair key: [(property_identifier) (string)] @name value: (_) @value) @entry
(object (method_definition name: (property_identifier) @name) @entry)

(assignment_expression left: [(object_pattern) (array_pattern)] @typed right: (_) @value)
(assignment_expression left: [(identifier) (member_expression)] @value right: (_) @typed)
(assignment_expression left: (identifier) @name right: (_) @value) @assignment
(assignment_expression left: (member_expression object: (_) @receiver property: (_) @name) right: (_) @value) @assignment

[(statement_block) (for_statement) (for_in_statement) (catch_clause) (switch_body)] @scope
[(function_declaration) (generator_function_declaration) (function_expression) (generator_function) (method_definition)] @this.boundary

; Expressions

(call_expression function: (_) @value arguments: (_) @arguments) @call
(new_expression constructor: (_) @type arguments: (_)? @arguments) @new
(member_expression object: (_) @receiver property: (_) @name) @member
(subscript_expression object: (_) @value) @index
(binary_expression left: (_) @value operator: ["||" "??"] right: (_) @otherwise) @same
(binary_expression operator: "&&" right: (_) @value) @same
(ternary_expression consequence: (_) @value alternative: (_) @otherwise) @same
(array) @list
(if_statement
  condition: (_ (binary_expression left: (_) @name "instanceof" right: (_) @narrowing))
  consequence: (_) @body)

[(identifier) (shorthand_property_identifier)] @use
[(string) (template_string) (number) (regex) (null) (undefined) (true) (false) (unary_expression)] @literal
(this) @this
(super) @super
