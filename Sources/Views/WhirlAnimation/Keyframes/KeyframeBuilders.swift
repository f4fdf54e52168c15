/// Builds the keyframes of one track. It supports `if`, `switch` and `for`.
@resultBuilder
public struct KeyframeTrackContentBuilder<Value: Animatable> {
    public typealias Component = KeyframeSequence<Value>

    public static func buildExpression(_ content: some KeyframeTrackContent<Value>) -> Component { content.body }
    public static func buildBlock(_ parts: Component...) -> Component { buildArray(parts) }
    public static func buildArray(_ parts: [Component]) -> Component {
        Component(keyframes: parts.flatMap(\.keyframes))
    }
    public static func buildOptional(_ part: Component?) -> Component { part ?? Component(keyframes: []) }
    public static func buildEither(first: Component) -> Component { first }
    public static func buildEither(second: Component) -> Component { second }
}

/// Builds either tracks or, for a value that is animatable as a whole, bare keyframes.
@resultBuilder
public struct KeyframesBuilder<Value> {
    public static func buildExpression(_ content: some Keyframes<Value>) -> KeyframeTracks<Value> { content.tracks }
    public static func buildBlock(_ parts: KeyframeTracks<Value>...) -> KeyframeTracks<Value> { buildArray(parts) }
    public static func buildEither<Part>(first: Part) -> Part { first }
    public static func buildEither<Part>(second: Part) -> Part { second }

    public static func buildArray(_ parts: [KeyframeTracks<Value>]) -> KeyframeTracks<Value> {
        KeyframeTracks(trackResolvers: parts.flatMap(\.trackResolvers))
    }
}

extension KeyframesBuilder where Value: Animatable {
    public static func buildExpression(_ content: some KeyframeTrackContent<Value>) -> KeyframeSequence<Value> {
        content.body
    }

    public static func buildBlock(_ parts: KeyframeSequence<Value>...) -> KeyframeSequence<Value> { buildArray(parts) }

    public static func buildArray(_ parts: [KeyframeSequence<Value>]) -> KeyframeSequence<Value> {
        KeyframeTrackContentBuilder.buildArray(parts)
    }
}
