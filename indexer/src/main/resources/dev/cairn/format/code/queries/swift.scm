; The grammar files names and types alike under the field "name", so parts are known by their kind and order.
; An import names a module, whose files all see each other, so it links nothing.

; Definitions

(class_declaration "extension" . (user_type) @name body: (_) @body) @extension
(class_declaration "struct" . (type_identifier) @name body: (_) @body) @definition.struct
(class_declaration "enum" . (type_identifier) @name body: (_) @body) @definition.enum
(class_declaration (type_identifier) @name body: (_) @body) @definition.class
(protocol_declaration (type_identifier) @name body: (_) @body) @definition.interface
(enum_entry (simple_identifier) @name @definition.constant) @wrapper
(typealias_declaration (type_identifier) @name "=" . (_) @type) @definition.type
(associatedtype_declaration (type_identifier) @name) @definition.type

(init_declaration "init" @name body: (_)? @body) @definition.constructor
(deinit_declaration "deinit" @name body: (_) @body) @definition.method
(subscript_declaration "subscript" @name (computed_property) @body) @definition.method
(function_declaration "func" . _ @name (#match? @name "^([^\\s(){}:,]+)$") (#not-match? @name "^<\\w") body: (_) @body) @definition.function
(protocol_function_declaration "func" . (simple_identifier) @name) @definition.function
(function_declaration "func" . (simple_identifier) @name "->" . (_) @type) @more
(protocol_function_declaration "func" . (simple_identifier) @name "->" . (_) @type) @more
(class_body (property_declaration (pattern (simple_identifier) @name)) @definition.property)
(enum_class_body (property_declaration (pattern (simple_identifier) @name)) @definition.property)
(property_declaration
  (pattern (simple_identifier) @name)
  (type_annotation . (_) @type)?
  value: (_)? @value
  computed_value: (_)? @body) @definition.variable
(protocol_property_declaration (pattern (simple_identifier) @name) (type_annotation . (_) @type)?) @definition.property

(attribute) @decorator
(function_declaration "async" @async)
(protocol_function_declaration "async" @async)
(inheritance_specifier . (_) @extends)

; Variables

(parameter (simple_identifier) @name . ":" (_) @type .) @parameter
(parameter "...") @rest
(function_declaration (parameter) @optional . "=")
(init_declaration (parameter) @optional . "=")
(type_parameter (type_identifier) @name (_)? @type) @parameter.type
[(lambda_literal) (function_type)] @lambda
(lambda_parameter . (simple_identifier) @name (user_type)? @type) @parameter

(for_statement item: (pattern (simple_identifier) @name) @local collection: (_) @element)
(if_statement (value_binding_pattern) . (simple_identifier) @name @local . "=" . (_) @value)
(guard_statement (value_binding_pattern) . (simple_identifier) @name @local . "=" . (_) @value)

[(statements) (for_statement) (if_statement)] @scope

; Expressions and types

(call_expression . (_) @value (call_suffix (value_arguments . "["))) @index
(call_expression . (_) @value (call_suffix (value_arguments) @arguments .)) @call
(call_expression . (_) @value) @call
(constructor_expression . (_) @type) @new
(navigation_expression . (_) @receiver (navigation_suffix (simple_identifier) @name)) @member
(user_type . (type_identifier) @receiver . (type_identifier) @name) @member
(user_type . (type_identifier) @type . (type_arguments) @arguments .) @generic
(array_type . (_) @type) @array
(as_expression (_) @type .) @cast
[(try_expression expr: (_) @value) (postfix_expression . (_) @value) (nil_coalescing_expression . (_) @value)] @same

[(simple_identifier) (type_identifier)] @use
[(value_argument_label (_) @ignore) (parameter (simple_identifier) @ignore) (identifier (simple_identifier) @ignore)]
[(line_string_literal) (integer_literal) (array_literal)] @literal
(self_expression) @this
([(simple_identifier) (type_identifier)] @this (#eq? @this "Self"))
(super_expression) @super
