; Imports

(import_spec name: (dot) path: (_) @source) @import.all
(import_spec name: (blank_identifier) path: (_) @source) @import.file
(import_spec name: (package_identifier) @alias path: (_) @source) @import
(import_spec !name path: (_) @source) @import

; Definitions

(type_spec name: (_) @name type: (struct_type (field_declaration_list) @body)) @definition.struct
(type_spec name: (_) @name type: (interface_type "{" @body)) @definition.interface
(type_spec name: (_) @name type: (_) @type) @definition.type
(type_alias name: (_) @name type: (_) @type) @definition.type
(type_spec type: (struct_type (field_declaration_list (field_declaration name: (_) @name type: (_) @type) @definition.field)))
(type_spec type: (struct_type (field_declaration_list (field_declaration !name type: (_) @extends))))
(type_spec type: (interface_type (type_elem . [(type_identifier) (qualified_type)] @extends .)))
(field_declaration name: (_) @name type: (_) @type) @local
(field_declaration name: (_) @ignore)
[(composite_literal type: (struct_type) @object) (var_spec type: (struct_type) @object) (field_declaration type: (struct_type) @object)]
[(slice_type element: (struct_type) @object) (map_type value: (struct_type) @object) (pointer_type (struct_type) @object)]

(function_declaration name: (_) @name result: (_)? @type body: (_)? @body) @definition.function
(method_declaration
  receiver: (parameter_list (parameter_declaration type: (_) @owner))
  name: (_) @name
  result: (_)? @type
  body: (_)? @body) @definition.method
(method_elem name: (_) @name result: (_)? @type) @definition.method

(const_spec name: (identifier) @name type: (_)? @type) @definition.constant
(var_spec name: (identifier) @name (#not-eq? @name "_") type: (_)? @type value: (expression_list . (_) @value)?) @definition.variable
[(type_declaration) (const_declaration) (var_declaration)] @wrapper

; Variables. A receiver and named results are variables, but no parameters.

(method_declaration receiver: (parameter_list (parameter_declaration name: (_) @name type: (_) @type) @local))
(_ result: (parameter_list (parameter_declaration name: (_) @name type: (_) @type) @local))
(_ parameters: (parameter_list
  [
    (parameter_declaration name: (_)? @name type: (_) @type)
    (variadic_parameter_declaration name: (_)? @name type: (_) @type) @rest
  ] @parameter))
(type_parameter_declaration name: (_) @name type: (_) @type) @parameter.type
[(func_literal result: (_)? @type body: (_) @body) (function_type result: (_)? @type)] @lambda

(short_var_declaration left: (expression_list (identifier) @name @local))
(short_var_declaration left: (_) @typed right: (_) @value)
(receive_statement left: (expression_list . (identifier) @name) ":=" right: (_) @value) @local
(range_clause left: (expression_list (identifier) @name @local))
(range_clause left: (_) @typed right: (_) @element)
(type_switch_statement alias: (expression_list (_) @name) (type_case type: (_) @narrowing) @body)
(type_switch_statement alias: (expression_list (identifier) @name @local))

[(block) (if_statement) (for_statement) (type_switch_statement) (expression_case) (communication_case)] @scope

; Expressions and types

(call_expression function: (identifier) @_f (#any-of? @_f "new" "make") arguments: (argument_list . (_) @type)) @cast
(call_expression function: (_) @value arguments: (_) @arguments) @call
(selector_expression operand: (_) @receiver field: (_) @name) @member
(qualified_type package: (_) @receiver name: (_) @name) @member
[(composite_literal type: (_) @type) (type_assertion_expression type: (_) @type)] @cast
(index_expression operand: (_) @value) @index
(slice_expression operand: (_) @value) @same
(generic_type type: (_) @type type_arguments: (_) @arguments) @generic
[(slice_type element: (_) @type) (array_type element: (_) @type) (map_type value: (_) @type)] @array
(channel_type "chan" @type) @generic @arguments
(unary_expression "<-" operand: (_) @value) @index
(expression_list) @tuple
(_ result: (parameter_list (parameter_declaration type: (_) @value) @same) @tuple)
(composite_literal type: (_) @type body: (_) @typed)
(literal_value) @list
(keyed_element key: (literal_element (identifier) @name @otherwise) value: (_) @value) @entry
(keyed_element key: (_) @name value: (_) @value) @entry

[(identifier) (type_identifier)] @use
(keyed_element . (literal_element (identifier) @ignore))
[(interpreted_string_literal) (raw_string_literal)] @literal
