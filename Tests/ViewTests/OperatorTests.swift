import SwiftUI
import Testing

private struct Mishap: Error {}

/// Asks for values by hand.
private final class Sipper: Subscriber {
    var values: [Int] = []
    var isFinished = false
    var subscription: (any Subscription)?

    func receive(subscription: any Subscription) { self.subscription = subscription }
    func receive(completion: Subscribers.Completion<Never>) { isFinished = true }

    func receive(_ input: Int) -> Subscribers.Demand {
        values.append(input)
        return .none
    }
}

/// In a record, "|" is the end and "!" a failure.
@MainActor
struct OperatorTests {
    let player = Player { EmptyView() }
    let numbers = PassthroughSubject<Int, Never>()

    func record(_ publisher: some Publisher, timed: Bool = false, during work: () -> Void = {}) -> String {
        // Another test's scene may have run since this one was made.
        player.send()
        var words: [String] = []
        func note(_ word: String) {
            words.append(timed ? "\(word)@\(Int((CACurrentMediaTime() * 10).rounded()))" : word)
        }
        let subscription = publisher.sink {
            if case .failure = $0 { note("!") } else { note("|") }
        } receiveValue: {
            note("\($0)")
        }
        work()
        subscription.cancel()
        return words.joined(separator: " ")
    }

    @Test func operatorsOnASequenceAgreeWithTheStandardLibrarys() {
        let input = (0..<40).map { $0 * $0 % 7 }
        let expected = input.map { $0 + 1 }.filter { $0 != 2 }.dropFirst(3).prefix { $0 < 9 }.prefix(11)
        let publisher = input.publisher.map { $0 + 1 }.filter { $0 != 2 }.dropFirst(3).prefix { $0 < 9 }.prefix(11)
        #expect(record(publisher.collect()) == "\(Array(expected)) |")
        #expect(record(input.publisher.zip(publisher).map(+).collect()) == "\(zip(input, expected).map(+)) |")
    }

    @Test func anEndlessSequenceIsLetGo() {
        #expect(record((1...).publisher.first()) == "1 |")
        #expect(
            record((0..<100_000).publisher.flatMap(maxPublishers: .max(1)) { Just($0) }.dropFirst(99_999)) == "99999 |")
    }

    @Test func valuesWaitForDemand() {
        let sipper = Sipper()
        [1, 2, 3].publisher.subscribe(sipper)
        #expect(sipper.values == [])
        sipper.subscription?.request(.max(2))
        #expect(sipper.values == [1, 2] && !sipper.isFinished)
        sipper.subscription?.request(.max(1))
        #expect(sipper.values == [1, 2, 3] && sipper.isFinished)
    }

    @Test func aSubjectDropsWhatIsNotWantedAndRemembersItsEnd() {
        let sipper = Sipper()
        numbers.subscribe(sipper)
        numbers.send(1)
        sipper.subscription?.request(.max(1))
        for number in 2...3 { numbers.send(number) }
        numbers.send(completion: .finished)
        #expect(sipper.values == [2] && sipper.isFinished && record(numbers) == "|")
    }

    @Test func aFailureEndsTheValuesUnlessItIsCaught() {
        let failing = [1, 2, 3].publisher.tryMap { if $0 == 2 { throw Mishap() } else { $0 } }
        #expect(record(failing) == "1 !" && record(failing.replaceError(with: 0)) == "1 0 |")
        #expect(record(failing.catch { _ in [8, 9].publisher }.prepend(7)) == "7 1 8 9 |")
        #expect(record(Just(1).setFailureType(to: Mishap.self).merge(with: Fail(error: Mishap()))) == "1 !")
    }

    @Test func aFutureRunsOnceAndASharedPublisherIsSubscribedToOnce() {
        var runs = 0
        let future = Future<Int, Never> { promise in
            runs += 1
            promise(.success(runs))
        }
        #expect(record(future.append(future)) == "1 1 |")
        let shared = numbers.map { number in
            runs += 1
            return number
        }.share()
        #expect(record(shared.merge(with: shared)) { numbers.send(5) } == "5 5" && runs == 2)
    }

    @Test func aTimerThatIsCutShortFinishesAndStops() {
        let ticks = Timer.publish(every: 1, on: .main, in: .common).autoconnect().scan(0) { count, _ in count + 1 }
        #expect(record(ticks.prefix(2), timed: true) { player.advance(to: 2.5) } == "1@10 2@20 |@20")
        #expect(player.isAtRest)
    }

    /// Sends 1, 2 and 3 a tenth of a second apart.
    func sendThree() {
        for number in 1...3 {
            player.advance(to: Double(number) / 10)
            numbers.send(number)
        }
        player.advance(to: 9)
    }

    @Test(arguments: [(true, "1@1 3@11"), (false, "1@1 2@11")]) func throttle(latest: Bool, expected: String) {
        #expect(
            record(numbers.throttle(for: 1, scheduler: RunLoop.main, latest: latest), timed: true, during: sendThree)
                == expected)
    }

    @Test func switchingDropsTheEarlierPublishers() {
        let late = numbers.map { Just($0).delay(for: .seconds(1), scheduler: DispatchQueue.main) }
        #expect(record(late.switchToLatest(), timed: true, during: sendThree) == "3@13")
    }

    @Test func flatMapCanTakeOnePublisherAtATime() {
        let slow = [1, 2].publisher.flatMap(maxPublishers: .max(1)) { Just($0).delay(for: 1, scheduler: RunLoop.main) }
        #expect(record(slow, timed: true) { player.advance(to: 9) } == "1@10 2@20 |@20")
    }

    @Test func anOperatorInABodyKeepsItsSubscription() {
        let total = Source(0.0)
        let player = Player {
            block(total.value, 1).onReceive(numbers.dropFirst(2).eraseToAnyPublisher()) { total.value += Double($0) }
        }
        for number in 1...5 { player.change { numbers.send(number) } }
        #expect(player.widths == [12])
    }
}
