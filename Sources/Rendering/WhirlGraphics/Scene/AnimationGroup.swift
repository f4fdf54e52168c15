import Foundation

/// The animations that one piece of code started at one moment, with one curve. In a stagger there are many, each with
/// its own times.
package struct AnimationGroup: Equatable, Codable, Sendable {
    package enum Kind: String, Codable, Sendable {
        case animation, transition, phase, keyframe
    }

    /// Counts the groups of a run.
    package var id: Int
    package var kind: Kind
    /// Such as "default transition", "phase 2", or the property that a keyframe changes. It is empty for an animation.
    package var name: String
    /// Such as "easeIn".
    package var curve: String
    /// Where the curve was written, and then any delay, speed or repeat that was added to it elsewhere.
    package var sites: [Int]
    /// When the change was made. Delays count from here.
    package var trigger: Double
    /// After the delay, for each animation.
    package var starts: [Double] = []
    /// Infinite for an animation that has no end yet. An interruption can put an end before its start.
    package var ends: [Double] = []
    /// The first animation's progress, at even steps. It is empty for a `CustomAnimation`.
    package var progress: [Float] = []
    /// The seconds that `progress` covers.
    package var period: Double = 0
    package var repeats: Bool = false
    /// The names of what changes, such as "opacity".
    package var values: [String] = []
    /// The types of the first few views that move, and the site of the very first.
    package var views: [String] = []
    package var viewSite: Int?

    package init(id: Int, kind: Kind, name: String, curve: String, sites: [Int], trigger: Double) {
        self.id = id
        self.kind = kind
        self.name = name
        self.curve = curve
        self.sites = sites
        self.trigger = trigger
    }
}

/// One animated value at a frame's time.
package struct ValueReading: Equatable, Codable, Sendable {
    package enum Quantity: Equatable, Codable, Sendable {
        case number(Double)
        case color(RGBA)
        case frame(CGRect)
    }

    /// The identifier of the `AnimationGroup` that moves it.
    package var group: Int
    /// The type and the site of the view whose value it is.
    package var view: String
    package var viewSite: Int?
    /// Such as "offset.x".
    package var name: String
    package var from: Quantity
    package var to: Quantity
    package var value: Quantity

    package init(group: Int, view: String, viewSite: Int?, name: String, from: Quantity, to: Quantity, value: Quantity)
    {
        self.group = group
        self.view = view
        self.viewSite = viewSite
        self.name = name
        self.from = from
        self.to = to
        self.value = value
    }
}

/// One animated number against time.
package struct ValueSeries: Equatable, Codable, Sendable {
    package var name: String
    /// Time and value, in order of time.
    package var samples: [CGPoint]

    package init(name: String, samples: [CGPoint]) {
        self.name = name
        self.samples = samples
    }
}
